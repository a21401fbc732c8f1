import { In, Not } from 'typeorm';
import type { CaseFile } from '../../ledger/case-file.js';
import { Delivery, type Message } from '../../outbox/delivery.entity.js';
import type { Letter } from '../../outbox/outbox.js';
import type { WebhookMessage } from './bulletin.js';
import { capOf } from './cap.js';
import { slackOf, teamsOf } from './chat.js';

/** Puts each webhook in its receiver's format before it is queued, so a retry is the same bytes. */
export async function inFormats(file: CaseFile, letters: Letter[]): Promise<Letter[]> {
  const done: Letter[] = [];
  for (const letter of letters) {
    done.push({ ...letter, message: await inFormat(file, letter, done) });
  }
  return done;
}

async function inFormat(file: CaseFile, letter: Letter, before: Letter[]): Promise<Message> {
  const { bulletin, ...message }: WebhookMessage = letter.message;
  const { format = 'json', address } = letter.to;
  if (!bulletin || format === 'json') return message;
  if (format === 'slack') return { ...message, format, ...slackOf(bulletin()) };
  if (format === 'teams') return { ...message, format, ...teamsOf(bulletin()) };

  const queued = await file.manager.find(Delivery, {
    where: { caseId: file.id, address, status: Not(In(['failed', 'withdrawn'])) },
    order: { seq: 'ASC' },
  });
  const earlier = [...queued, ...before.filter(({ to }) => to.address === address)];
  const sent = earlier.flatMap((it) => it.message.cap ?? []);
  return { ...message, format, ...capOf(bulletin(), file, sent) };
}
