import { spellMoment } from '../calendar/spell.js';
import { spellPhone } from '../text/phone-number.js';
import { amountOf, coordinatesOf, type Notice } from './notice.js';

const yesOrNo = (answer: boolean | null) => (answer === null ? 'Not known' : answer ? 'YES' : 'No');

/** The notice as labelled lines, in the order that dispatch needs them. Null ones are not shown. */
export function noticeRows(notice: Notice, timeZone: string): [string, string | null][] {
  const { guide, callback, occurredAt, receivedAt } = notice;
  return [
    ['Where', notice.location],
    ['Coordinates', coordinatesOf(notice)],
    ['What', notice.material ?? 'Not given'],
    ['How much', amountOf(notice) ?? 'Not known'],
    ['Anyone hurt', yesOrNo(notice.injuries)],
    ['Still flowing', yesOrNo(notice.stillFlowing)],
    ['Reached a drain or water', yesOrNo(notice.reachedDrain)],
    ['Emergency Response Guidebook', guide && `Guide ${guide.guide} (${guide.unNumber})`],
    ['Call back', callback ? spellPhone(callback) : 'No number given'],
    ['Reported by', notice.reporterName],
    ['Facility', notice.facility],
    ['Happened', occurredAt && spellMoment(new Date(occurredAt), timeZone)],
    ['Reported', spellMoment(new Date(receivedAt), timeZone)],
    ['Description', notice.description],
  ];
}
