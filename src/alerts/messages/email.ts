import type { Message } from '../../outbox/delivery.entity.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { noticeRows } from '../notice-rows.js';
import { KIND_OF_SPILL, materialOf, placeOf } from '../notice.js';
import type { MessageContext } from './message.js';

export function alertEmail({ alert, town, acknowledgeUrl, again }: MessageContext): Message {
  const { notice, urgent } = alert;
  const agency = town.agencies[alert.agency]?.name ?? alert.agency;
  const title = `${town.name} ${KIND_OF_SPILL[notice.classification]} ${notice.reference}`;
  const what = clip(oneLine(materialOf(notice)), 60);
  const where = clip(oneLine(placeOf(notice)), 80);
  // Later lines of a reporter's text are marked, so that they cannot pass for ours.
  const facts = noticeRows(notice, town.calendar.timeZone).flatMap(([label, value]) =>
    value ? `${label}: ${value.replace(/[\n\u2028\u2029]/g, '\n> ')}` : [],
  );
  const lines = [
    `${title}, for the ${agency}.`,
    ...(again ? ['Nobody in your department has answered yet.'] : []),
    '',
    'Acknowledge for your department:',
    acknowledgeUrl,
    '',
    ...facts,
    '',
    `Sent under ${town.ordinance}, ${town.alerts[notice.classification].cite}.`,
    'Your department will be told again until someone acknowledges.',
  ];
  return {
    subject: `${urgent ? 'URGENT: ' : ''}${title}: ${what} at ${where}`,
    body: lines.join('\n'),
  };
}
