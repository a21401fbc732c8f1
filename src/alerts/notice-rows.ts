import { spellMoment } from '../calendar/spell.js';
import { nearbyRows } from '../places/nearby.js';
import { type Language, sayIn } from '../text/language.js';
import { spellPhone } from '../text/phone-number.js';
import { amountOf, coordinatesOf, type Notice } from './notice.js';

/** The notice as labelled lines, in the order that dispatch needs them. Null ones are not shown. */
export function noticeRows(
  notice: Notice,
  timeZone: string,
  language: Language = 'en',
): [string, string | null][] {
  const { guide, callback, occurredAt, receivedAt } = notice;
  const say = sayIn(language);
  const unknown = say('Not known', 'No se sabe');
  const yesOrNo = (answer: boolean | null) =>
    answer === null ? unknown : answer ? say('YES', 'SÍ') : 'No';
  const moment = (at: string) => spellMoment(new Date(at), timeZone, language);
  const amount = amountOf(notice);
  const amountInSpanish =
    notice.amount ??
    (notice.quantity &&
      `${notice.quantity.amount.toLocaleString('es-US')} ${notice.quantity.unit}`);
  return [
    [say('Where', 'Dónde'), notice.location],
    [say('Coordinates', 'Coordenadas'), coordinatesOf(notice)],
    [say('What', 'Qué'), notice.material ?? say('Not given', 'No se indicó')],
    [say('How much', 'Cuánto'), say(amount, amountInSpanish) ?? unknown],
    [say('Anyone hurt', 'Hay heridos'), yesOrNo(notice.injuries)],
    [say('Still flowing', 'Sigue saliendo'), yesOrNo(notice.stillFlowing)],
    [say('Reached a drain or water', 'Llegó a un desagüe o al agua'), yesOrNo(notice.reachedDrain)],
    ...nearbyRows(notice.nearby),
    [
      say('Emergency Response Guidebook', 'Guía de Respuesta en Caso de Emergencia'),
      guide && `${say('Guide', 'Guía')} ${guide.guide} (${guide.unNumber})`,
    ],
    [
      say('Call back', 'Teléfono'),
      callback ? spellPhone(callback) : say('No number given', 'No se dio un número'),
    ],
    [say('Reported by', 'Reportado por'), notice.reporterName],
    [say('Facility', 'Negocio o sitio'), notice.facility],
    [say('Happened', 'Ocurrió'), occurredAt && moment(occurredAt)],
    [say('Reported', 'Reportado'), moment(receivedAt)],
    [say('Description', 'Descripción'), notice.description],
  ];
}
