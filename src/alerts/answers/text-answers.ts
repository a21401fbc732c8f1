import { Injectable } from '@nestjs/common';
import { Clock } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Ledger } from '../../ledger/ledger.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { Outbox } from '../../outbox/outbox.js';
import { clip, listOf } from '../../text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../text/texting.js';
import { alertText } from '../messages/text.js';
import { KIND_OF_SPILL, placeOf } from '../notice.js';
import { Pager } from '../pager.js';
import { Acknowledgements } from './acknowledgements.js';
import { type Answerable, answerableBy, summedUpUnder } from './answerable.js';

const isOpen = ({ alert }: Answerable) => !alert.acknowledgedAt && !alert.endedAt;
const codesOf = (alerts: Answerable[]) => [...new Set(alerts.map(({ code }) => code))];

/** Acknowledgement by a reply of ACK. A phone answers only for departments that it belongs to. */
@Injectable()
export class TextAnswers {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly acknowledgements: Acknowledgements,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Returns the reply, or null if the number has no alert to answer. */
  async acknowledge(phone: string, codes: string[]): Promise<string | null> {
    const all = await this.answerableBy(phone);
    if (all.length === 0) return null;
    const open = all.filter(isOpen);
    const sent = all.filter(({ wasSent }) => wasSent);
    const waiting = codesOf(open).filter((code) => codesOf(sent).includes(code));
    const meant = codes.length === 0 && waiting.length === 1 ? waiting : codes;
    const named = all.filter(({ code }) => meant.includes(code));
    if (named.length === 0) return `Nothing was acknowledged. ${howToAnswer(open)}`;

    // A case that was paged afresh has one code for its old news and its new.
    const repaged = codesOf(named.filter(({ alert }) => alert.endedAt));
    const heard = codesOf(sent.filter(({ alert }) => !alert.endedAt));
    const unheard = open.filter(({ code }) => repaged.includes(code) && !heard.includes(code));
    const summed = await summedUpUnder(this.database.manager, phone, named);
    const covered = all.filter((it) => {
      if (it.alert.endedAt) return it.wasSent && codesOf(unheard).includes(it.code);
      if (!isOpen(it) || unheard.includes(it)) return false;
      return summed.has(it.alert.id) || (named.includes(it) && (it.wasSent || codes.length > 0));
    });
    for (const { alert, name } of covered) {
      await this.acknowledgements.acknowledge(alert, name, 'text');
    }
    await this.sendNow(phone, unheard);

    const done = meant.filter(
      (code) => codesOf(named).includes(code) && !codesOf(unheard).includes(code),
    );
    const more = codesOf(covered.filter((it) => !named.includes(it))).length;
    const left = open.filter((it) => !covered.includes(it) && !unheard.includes(it));
    const latest = covered.find((it) => isOpen(it) && repaged.includes(it.code));
    const [news] = unheard;
    const reply = [
      done.length > 0 && `Acknowledged ${listOf(more > 0 ? [...done, `${more} more`] : done)}.`,
      latest && `The latest: ${gistOf(latest)}.`,
      news &&
        `${news.code} has NEWER news: ${gistOf(news)}. Reply ACK ${news.code} again for that.`,
      left.length > 0 ? howToAnswer(left) : !news && 'Thank you.',
    ];
    return clip(reply.filter(Boolean).join(' '), TEXT_LENGTH);
  }

  /** What to tell a number that wrote back without saying ACK, or null if it was told of nothing. */
  async remind(phone: string): Promise<string | null> {
    const all = await this.answerableBy(phone);
    if (all.length === 0) return null;
    return `That was not taken as an acknowledgement or a report. ${howToAnswer(all.filter(isOpen))}`;
  }

  /** The places of this number's recent alerts. */
  async placesKnownTo(phone: string): Promise<string[]> {
    return (await this.answerableBy(phone)).flatMap(({ alert }) => alert.notice.location ?? []);
  }

  private async answerableBy(phone: string): Promise<Answerable[]> {
    const rosters = await this.directory.rosters();
    return answerableBy(this.database.manager, phone, rosters, this.clock.now());
  }

  /** Texts alerts that the phone has yet to be sent, so that its next ACK covers them. */
  private async sendNow(address: string, alerts: Answerable[]): Promise<void> {
    for (const { alert, name } of alerts) {
      const { id: alertId, caseId, step, urgent, practice } = alert;
      const to = { name, channel: 'sms', address } as const;
      const message = alertText(this.pager.contextOf(alert));
      await this.ledger.withCase(caseId, async (file) => {
        const held = await file.manager.findBy(Delivery, { ...to, alertId, status: 'pending' });
        await this.outbox.withdraw(file, held);
        const storm = `asked for ${caseId}`;
        await this.outbox.post(file, [{ to, message, alertId, step, urgent, practice, storm }]);
      });
    }
  }
}

function gistOf({ alert: { notice } }: Answerable): string {
  return `${KIND_OF_SPILL[notice.classification]} at ${clip(forTexting(placeOf(notice)), 60)}`;
}

function howToAnswer(open: Answerable[]): string {
  const choices = new Map(open.map(({ code, alert }) => [code, alert]));
  if (choices.size === 0) return 'No alert is waiting for you.';
  const shown = [...choices].slice(0, 4).map(([code, { notice }]) => {
    return `ACK ${code} for ${clip(forTexting(placeOf(notice)), 30)}`;
  });
  const count = choices.size > 1 ? `${choices.size} alerts are open. Which? ` : '';
  return `${count}Reply ${shown.join(', or ')}.`;
}
