import { type Language, sayIn } from '../../../platform/text/language.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import type { Option } from '../../../platform/web/forms/form.js';
import { FACILITY_KINDS, type FacilityKind } from '../../../town/rulebook/facts.js';

/** The English goes to the classifier and to the departments as it stands, whichever was shown. */
const LOOKS_LIKE: Option[] = [
  ['Fuel or oil', 'Combustible o aceite'],
  ['Rainbow sheen', 'Brillo de arcoíris'],
  ['Chemical, paint or fumes', 'Químicos, pintura o vapores'],
  ['Sewage or sewage smell', 'Aguas negras o su olor'],
  ['Strange color in the water', 'Color extraño en el agua'],
  ['Soap suds', 'Espuma de jabón'],
  ['Mud, leaves or grass', 'Lodo, hojas o grama'],
  ['Dumping', 'Alguien bota desechos'],
  ['Not sure', 'No sé'],
];

const KINDS_IN_SPANISH: Record<FacilityKind, string> = {
  commercial: 'Comercial',
  industrial: 'Industrial',
  residential: 'Residencial',
  municipal: 'Municipal',
  other: 'Otro',
};

export function choicesIn(language: Language) {
  const say = sayIn(language);
  return {
    looksLike: LOOKS_LIKE.map(([en, es]): Option => [en, say(en, es)]),
    yesOrNo: [
      ['yes', say('Yes', 'Sí')],
      ['no', 'No'],
      ['unknown', say('Not sure', 'No sé')],
    ] satisfies Option[],
    facilityKinds: FACILITY_KINDS.map((kind): Option => [
      kind,
      say(capitalized(kind), KINDS_IN_SPANISH[kind]),
    ]),
  };
}

/** A report's material, with the plain choice at its head put back into the reporter's language. */
export function asChosen(material: string, language: Language): string {
  const [first, ...rest] = material.split('; ');
  const chosen = choicesIn(language).looksLike.find(([words]) => words === first);
  return [chosen?.[1] ?? first, ...rest].join('; ');
}
