import { Injectable } from '@nestjs/common';
import { answerCode } from '../../../alerts/alert.entity.js';
import { Acknowledgements } from '../../../alerts/answers/acknowledgements.service.js';
import { Incidents } from '../../../alerts/incidents.service.js';
import { messageId, type Recipient } from '../../../alerts/recipient.entity.js';
import { recordOutcome } from '../../../alerts/rules/sends.js';
import { findAlert } from '../../../alerts/rules/state.js';
import { readMeaning } from '../../../intake/hotline/texts/meaning.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { loadHistory } from '../../../platform/ledger/history.js';
import { updateFlags } from '../../../platform/outbox/address-flags.js';
import type { Outcome } from '../../../platform/outbox/outcome.js';
import type { Reason } from '../reasons.js';
import type { SentAlert } from './sent-message.js';

/** What comes back of an alert that went by e-mail. */
@Injectable()
export class AlertReplies {
  constructor(
    private readonly incidents: Incidents,
    private readonly acknowledgements: Acknowledgements,
  ) {}

  /** Returns why not, if it acknowledges nothing. It covers only what that message told. */
  async acknowledge(file: CaseFile, sent: SentAlert, words: string): Promise<Reason | undefined> {
    const said = readAck(words, answerCode(file.id));
    if (!said) return 'not-ack';
    return this.incidents.change(file, async (state) => {
      const to = state.recipients.find(({ id }) => id === sent.recipientId);
      if (!to || to.removedAt) return 'removed' as const;
      const alert = findAlert(state, to);
      if (alert.warning) return 'warning' as const;
      const revision = await revisionTold(file, to, sent);
      const reply = { revision, by: to.name, via: 'email', ...said } as const;
      await this.acknowledgements.record(state, alert, reply);
      return undefined;
    });
  }

  /** As if the server had refused it at once. Whatever has gone to the address since fares no better. */
  async bounce(file: CaseFile, sent: SentAlert, outcome: Outcome): Promise<void> {
    await this.incidents.change(file, async (state) => {
      const to = state.recipients.find(({ id }) => id === sent.recipientId);
      if (!to) return;
      const { id, caseId, attempts, sentRevision, step, pagesDue, pagesSent } = to;
      const toldRevision = Math.min(to.toldRevision, (await revisionTold(file, to, sent)) - 1);
      const before = { toldRevision, pagesSent, reached: null };
      const send = { id, caseId, attempt: attempts, revision: sentRevision, step, page: pagesDue };
      recordOutcome(state, { ...send, named: true, before }, outcome);
      to.toldRevision = toldRevision;
      await updateFlags(file.manager, [{ to, outcome, keepsFailing: false }], file.now);
    });
  }
}

/** The first line, read as a text message is. A help desk too may write "Acknowledged: …". */
function readAck(words: string, code: string) {
  const [paragraph = ''] = words.split('\n\n', 1);
  const [line = ''] = paragraph.split('\n', 1);
  const said = readMeaning(line);
  if (said.kind !== 'ack' || readMeaning(paragraph).kind === 'doubtful') return null;
  if (said.codes.some((it) => it !== code) || (said.rest && !/\back\b/i.test(line))) return null;
  return { response: said.response, note: said.rest || undefined };
}

async function revisionTold(file: CaseFile, to: Recipient, { number }: SentAlert): Promise<number> {
  if (number === to.messages) return to.sentRevision;
  const id = messageId({ ...to, messages: number });
  const entry = (await loadHistory(file.manager, file.id)).find(({ data }) => data.delivery === id);
  return Number(entry?.data.revision ?? to.firstRevision ?? 1);
}
