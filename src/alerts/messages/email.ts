import type { Message } from '../../outbox/delivery.entity.js';
import type { Town } from '../../rulebook/town.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { noticeRows } from '../notice-rows.js';
import { KIND_OF_SPILL, materialOf, type Notice, placeOf, whatAndWhere } from '../notice.js';
import { agencyName, type MessageContext } from './message.js';

export function alertEmail(context: MessageContext): Message {
  const { alert, town, acknowledgeUrl, again } = context;
  const { notice, urgent } = alert;
  const lines = [
    `${titleOf(notice, town)}, for the ${agencyName(context)}.`,
    ...(again ? ['Nobody in your department has answered yet.'] : []),
    '',
    'Acknowledge for your department:',
    acknowledgeUrl,
    '',
    ...factLines(noticeRows(notice, town.calendar.timeZone)),
    '',
    `Sent under ${town.ordinance}, ${town.alerts[notice.classification].cite}.`,
    'Your department will be told again until someone acknowledges.',
  ];
  return {
    subject: `${urgent ? 'URGENT: ' : ''}${subjectOf(notice, town)}`,
    body: lines.join('\n'),
  };
}

function titleOf(notice: Notice, town: Town): string {
  return `${town.name} ${KIND_OF_SPILL[notice.classification]} ${notice.reference}`;
}

export function subjectOf(notice: Notice, town: Town): string {
  const what = clip(oneLine(materialOf(notice)), 60);
  const where = clip(oneLine(placeOf(notice)), 80);
  return `${titleOf(notice, town)}: ${whatAndWhere(what, where)}`;
}

/** Later lines of a reporter's text are marked, so that they cannot pass for ours. */
export function factLines(rows: [string, string | null][]): string[] {
  return rows.flatMap(([label, value]) =>
    value ? `${label}: ${value.replace(/[\n\u2028\u2029]/g, '\n> ')}` : [],
  );
}
