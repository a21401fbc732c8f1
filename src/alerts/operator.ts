import { Injectable } from '@nestjs/common';
import { Directory } from '../directory/directory.js';
import type { CaseFile } from '../ledger/case-file.js';
import { type Channel, Delivery, isPhone, laneOf } from '../outbox/delivery.entity.js';
import { Outbox } from '../outbox/outbox.js';
import { isInDoubt } from '../outbox/outcome.js';
import { Outcomes } from '../outbox/outcomes.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { clip, oneLine } from '../text/plain-text.js';
import { forSpeaking } from '../text/speech.js';
import { forTexting, TEXT_LENGTH } from '../text/texting.js';
import { rungsOnCall } from './ladder.js';
import type { WebhookMessage } from './messages/bulletin.js';
import { inFormats } from './messages/formats.js';
import { GIST_LENGTH } from './messages/text.js';

export interface Word {
  cause: 'ladder-ran-out' | 'nobody-on-call' | 'sending-fails' | 'opted-out' | 'drill';
  text: string;
  urgent: boolean;
  /** The operator hears once of each. */
  once: string;
  /** The lane that it is about, and so no use for telling of it. */
  avoid?: string;
}

/** Whoever runs the service for a town: its named operator, or else DPW's first step. */
@Injectable()
export class Operator {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
    outcomes: Outcomes,
  ) {
    outcomes.onTrouble(async (file, { message }) => {
      if (message.forOperator) await this.tell(file, message.forOperator as Word);
    });
  }

  /** An alarm that cannot get through goes on down DPW's ladder until it does. */
  async tell(file: CaseFile, word: Word): Promise<void> {
    const { urgent, once, cause } = word;
    const town = this.rulebook.get(file.town);
    const roster = await this.directory.rosterOf(town.id, file.manager);
    const named = [{ waitSeconds: 0, contacts: roster?.operator ?? [] }];
    const sent = await file.manager.findBy(Delivery, { caseId: file.id });
    const avoided = new Set([word.avoid ?? '', ...sent.filter(isInDoubt).map(laneOf)]);
    const title = `${town.name} Spillway ${cause === 'drill' ? 'drill' : 'alarm'}`;
    const occasion = { calendar: town.calendar, now: file.now, urgent, inDoubt: avoided };
    const letters = [named, roster?.agencies[town.enforcer] ?? []]
      .flatMap((ladder) => rungsOnCall(ladder, occasion).rungs)
      .map(({ recipients }) => recipients.filter((to) => !avoided.has(laneOf(to))))
      .find((recipients) => recipients.length > 0)
      ?.map((to) => ({
        to,
        message: { ...messageOf(word, to.channel, file, title, town.name), forOperator: word },
        urgent,
        once,
        storm: `${title} ${cause}`,
        hours: isPhone(to) && !urgent ? town.calendar.officeHours(file.now) : undefined,
      }));
    await this.outbox.post(file, await inFormats(file, letters ?? []));
  }
}

function messageOf(
  { cause, text, urgent }: Word,
  channel: Channel,
  file: CaseFile,
  title: string,
  townName: string,
): WebhookMessage {
  switch (channel) {
    case 'voice':
      return { body: forSpeaking(`${title}. ${text}`, 600) };
    case 'sms': {
      const words = forTexting(`${title}: ${text}`);
      return { body: clip(words, TEXT_LENGTH), gist: clip(words, GIST_LENGTH) };
    }
    case 'email':
      return { subject: `${title}: ${clip(oneLine(text.split('\n')[0] ?? ''), 120)}`, body: text };
    case 'webhook': {
      const type = cause === 'drill' ? 'operator.report' : 'operator.alarm';
      const drill = cause === 'drill';
      return {
        body: JSON.stringify({ type, town: file.town, case: file.id, cause, text }),
        bulletin: () => ({
          kind: 'operator',
          drill,
          urgent,
          title,
          townName,
          rows: [['Details', text]],
        }),
      };
    }
  }
}
