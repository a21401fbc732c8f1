// What can be settled from a message alone, with no case locked.
import { addressIn, type Settings } from '../../../platform/settings/settings.js';
import type { Mail } from '../reading/read-mail.js';
import type { Reason } from '../reasons.js';
import type { ReceivedMail } from '../received-mail.entity.js';
import type { SentMessage } from './sent-message.js';

export type Sorted = Partial<Pick<ReceivedMail, 'waiting' | 'reason' | 'outcome' | 'mayBeSpill'>>;

const SET_ASIDE: Sorted = { waiting: false, outcome: 'automatic' };

/** Spillway's own message, where the mailbox is also one of its contacts. */
export function isOurOwn({ sender, author }: Mail, { mail }: Settings): boolean {
  const isAutomatic = author === 'program' || author === 'auto-reply';
  return isAutomatic && sender === addressIn(mail?.from ?? '').toLowerCase();
}

/** Null for one that may change its case. */
export function screen(
  mail: Mail,
  sent: SentMessage | null,
  { caseId }: ReceivedMail,
): Sorted | null {
  const { author, mentionsSpill, said } = mail;
  if (author === 'notice') {
    if (mail.isReport && mail.failures.length === 0) return SET_ASIDE;
    // One that does not say which message it is about may be about an alert.
    return sent ? null : mail.answers.length > 0 ? SET_ASIDE : { reason: 'unclear-bounce' };
  }
  if (author === 'auto-reply' && sent) return SET_ASIDE;
  if (!sent) {
    if (author === 'auto-reply') return mail.tellsOfSpill ? { reason: 'stranger' } : SET_ASIDE;
    if (author === 'list') return mentionsSpill || caseId ? { reason: 'stranger' } : SET_ASIDE;
    // Someone who gives a case's reference is most likely writing of that spill.
    return { reason: 'stranger', mayBeSpill: caseId ? said.goesOn : mentionsSpill };
  }
  const doubts: [boolean, Reason][] = [
    [author !== 'person', 'machine'],
    [mail.mayBeForged, 'forged'],
    [mail.isForwarded, 'forwarded'],
    [mail.sender !== sent.address, 'other-sender'],
  ];
  const reason = doubts.find(([holds]) => holds)?.[1];
  return reason ? { reason, mayBeSpill: author === 'person' && said.goesOn } : null;
}
