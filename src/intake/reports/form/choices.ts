import { type Language, sayIn, translate, type Wording } from '../../../platform/text/language.js';
import type { Option } from '../../../platform/web/forms/form.js';
import { FACILITY_KINDS, type FacilityKind } from '../../../town/rulebook/facts.js';

/** The English goes to the classifier and to the departments as it stands, whichever was shown. */
export const LOOKS_LIKE = {
  fuel: { en: 'Fuel or oil', es: 'Combustible o aceite' },
  sheen: { en: 'Rainbow sheen', es: 'Brillo de arcoíris' },
  chemical: { en: 'Chemical, paint or fumes', es: 'Químicos, pintura o vapores' },
  sewage: { en: 'Sewage or sewage smell', es: 'Aguas negras o su olor' },
  color: { en: 'Strange color in the water', es: 'Color extraño en el agua' },
  suds: { en: 'Soap suds', es: 'Espuma de jabón' },
  debris: { en: 'Mud, leaves or grass', es: 'Lodo, hojas o grama' },
  dumping: { en: 'Dumping', es: 'Alguien bota desechos' },
  unsure: { en: 'Not sure', es: 'No sé' },
};

const KIND_NAMES: Record<FacilityKind, Wording> = {
  commercial: { en: 'Commercial', es: 'Comercial' },
  industrial: { en: 'Industrial', es: 'Industrial' },
  residential: { en: 'Residential', es: 'Residencial' },
  municipal: { en: 'Municipal', es: 'Municipal' },
  other: { en: 'Other', es: 'Otro' },
};

export function choicesIn(language: Language) {
  const say = sayIn(language);
  return {
    looksLike: Object.values(LOOKS_LIKE).map((it): Option => [it.en, it[language]]),
    yesOrNo: [
      ['yes', say('Yes', 'Sí')],
      ['no', 'No'],
      ['unknown', say('Not sure', 'No sé')],
    ] satisfies Option[],
    facilityKinds: FACILITY_KINDS.map((kind): Option => [
      kind,
      translate(KIND_NAMES[kind], language),
    ]),
  };
}

/**
 * A report's material, with the plain choice at its head put back into the reporter's language. A
 * report stores only the English of its choice, so that must never change.
 */
export function asChosen(material: string, language: Language): string {
  const [first, ...rest] = material.split('; ');
  const chosen = Object.values(LOOKS_LIKE).find(({ en }) => en === first);
  return [chosen?.[language] ?? first, ...rest].join('; ');
}
