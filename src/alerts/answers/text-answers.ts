import { Injectable } from '@nestjs/common';
import { In, IsNull, MoreThan } from 'typeorm';
import { Clock, DAY, later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { Transmission } from '../../outbox/phones/transmission.entity.js';
import { clip, listOf } from '../../text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../text/texting.js';
import { Alert, codeOf } from '../alert.entity.js';
import { placeOf } from '../notice.js';
import { ladderOf } from '../pager.js';
import { Acknowledgements } from './acknowledgements.js';

interface Answerable {
  alert: Alert;
  name: string;
}

/** Acknowledgement by a reply of ACK. A phone answers only for departments that it belongs to. */
@Injectable()
export class TextAnswers {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly acknowledgements: Acknowledgements,
    private readonly clock: Clock,
  ) {}

  /** Returns the reply, or null if the number has no alert to answer. */
  async acknowledge(phone: string, codes: string[]): Promise<string | null> {
    const answerable = await this.answerableBy(phone);
    if (answerable.length === 0) return null;
    const open = answerable.filter(({ alert }) => !alert.acknowledgedAt);
    const openCodes = [...new Set(open.map(({ alert }) => codeOf(alert.caseId)))];
    const meant = codes.length === 0 && openCodes.length === 1 ? openCodes : codes;
    const named = answerable.filter(({ alert }) => meant.includes(codeOf(alert.caseId)));
    if (named.length === 0) return `Nothing was acknowledged. ${howToAnswer(open)}`;

    const summed = await this.summedUpUnder(phone, named);
    const covered = open.filter((it) => named.includes(it) || summed.has(it.alert.id));
    for (const { alert, name } of covered) {
      await this.acknowledgements.acknowledge(alert, name, 'text');
    }
    const done = [...new Set(named.map(({ alert }) => codeOf(alert.caseId)))];
    const more = new Set(covered.filter((it) => !named.includes(it)).map((it) => it.alert.caseId));
    const left = open.filter((it) => !covered.includes(it));
    const reply = [
      `Acknowledged ${listOf(more.size > 0 ? [...done, `${more.size} more`] : done)}.`,
      left.length > 0 ? howToAnswer(left) : 'Thank you.',
    ];
    return clip(reply.join(' '), TEXT_LENGTH);
  }

  /** What to tell a number that wrote back without saying ACK, or null if it was told of nothing. */
  async remind(phone: string): Promise<string | null> {
    const answerable = await this.answerableBy(phone);
    if (answerable.length === 0) return null;
    const open = answerable.filter(({ alert }) => !alert.acknowledgedAt);
    return `That was not taken as an acknowledgement or a report. ${howToAnswer(open)}`;
  }

  /** Open alerts, and the last day's, that this phone was sent or is on the ladder for. */
  private async answerableBy(phone: string): Promise<Answerable[]> {
    const { manager } = this.database;
    const alerts = await manager.find(Alert, {
      where: [
        { endedAt: IsNull(), raisedAt: MoreThan(later(this.clock.now(), -DAY)) },
        { nextStepAt: MoreThan(new Date(0)) },
      ],
      order: { raisedAt: 'DESC' },
    });
    const sent = await manager.findBy(Delivery, {
      address: phone,
      alertId: In(alerts.map(({ id }) => id)),
    });
    const rosters = await this.directory.rosters();
    return alerts.flatMap((alert) => {
      const roster = rosters.find(({ town }) => town === alert.town) ?? null;
      // A drill asks each contact for their own answer.
      const ladder = alert.drill || alert.practice ? [] : ladderOf(alert, roster);
      const contact =
        sent.find(({ alertId }) => alertId === alert.id) ??
        ladder.flatMap((step) => step.contacts).find((c) => c.sms === phone || c.voice === phone);
      return contact ? [{ alert, name: contact.name }] : [];
    });
  }

  /** The alerts in any text to this phone that summed several up under one of these codes. */
  private async summedUpUnder(address: string, named: Answerable[]): Promise<Set<string | null>> {
    const { manager } = this.database;
    const since = Math.min(...named.map(({ alert }) => alert.raisedAt.getTime())) - 1;
    const startedAt = MoreThan(new Date(since));
    const texts = await manager.findBy(Transmission, { channel: 'sms', address, startedAt });
    const ids = texts
      .filter(({ deliveries }) => named.some(({ alert }) => alert.caseId === deliveries[0]?.caseId))
      .flatMap(({ deliveries }) => deliveries.map(({ id }) => id));
    const deliveries = await manager.findBy(Delivery, { id: In(ids) });
    return new Set(deliveries.map(({ alertId }) => alertId));
  }
}

function howToAnswer(open: Answerable[]): string {
  const choices = new Map(open.map(({ alert }) => [codeOf(alert.caseId), alert]));
  if (choices.size === 0) return 'No alert is waiting for you.';
  const shown = [...choices].slice(0, 4).map(([code, { notice }]) => {
    return `ACK ${code} for ${clip(forTexting(placeOf(notice)), 30)}`;
  });
  const count = choices.size > 1 ? `${choices.size} alerts are open. Which? ` : '';
  return `${count}Reply ${shown.join(', or ')}.`;
}
