import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { type Language, sayIn } from '../../platform/text/language.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { nearbyRows } from '../../town/drains/wording.js';
import { type AlertContent, isBurning, spellAmount, spellCoordinates } from './alert-content.js';
import type { Danger } from './dangers.js';
import { substanceRows } from '../messages/substance.js';
import { placementRow } from './placement-wording.js';

/** The content as labelled lines, in the order that dispatch needs them. Null ones are not shown. */
export function contentRows(
  content: AlertContent,
  timeZone: string,
  language: Language = 'en',
): [string, string | null][] {
  const { guide, callback, occurredAt, receivedAt } = content;
  const say = sayIn(language);
  const unknown = say('Not known', 'No se sabe');
  const yesOrNo = (danger: Danger) => {
    if (content[danger] === null) return unknown;
    const answer = content[danger] ? say('YES', 'SÍ') : 'No';
    if (!content.readFromWords?.includes(danger)) return answer;
    return `${answer} ${say('(read from the words)', '(según la descripción)')}`;
  };
  const moment = (at: string) => spellMomentOrDay(new Date(at), timeZone, language);
  const amount = spellAmount(content);
  const amountInSpanish =
    content.amount ??
    (content.quantity &&
      `${content.quantity.amount.toLocaleString('es-US')} ${content.quantity.unit}`);
  return [
    [say('Where', 'Dónde'), content.location],
    [say('Coordinates', 'Coordenadas'), spellCoordinates(content)],
    placementRow(content),
    [say('What', 'Qué'), content.material ?? say('Not given', 'No se indicó')],
    [say('How much', 'Cuánto'), say(amount, amountInSpanish) ?? unknown],
    ...substanceRows(guide, language),
    [
      say('Fire or explosion', 'Fuego o explosión'),
      isBurning(content) ? say('YES (read from the words)', 'SÍ (según la descripción)') : null,
    ],
    [say('Anyone hurt', 'Hay heridos'), yesOrNo('injuries')],
    [say('Still flowing', 'Sigue saliendo'), yesOrNo('stillFlowing')],
    [say('Reached a drain or water', 'Llegó a un desagüe o al agua'), yesOrNo('reachedDrain')],
    ...nearbyRows(content),
    [
      say('Call back', 'Teléfono'),
      callback ? spellPhone(callback) : say('No number given', 'No se dio un número'),
    ],
    [say('Reported by', 'Reportado por'), content.reporterName],
    [say('Facility', 'Negocio o sitio'), content.facility],
    [say('Happened', 'Ocurrió'), occurredAt && moment(occurredAt)],
    [say('Reported', 'Reportado'), moment(receivedAt)],
    [say('Description', 'Descripción'), content.description],
  ];
}
