import { Injectable } from '@nestjs/common';
import { DANGERS } from '../../../alerts/content/dangers.js';
import { isDateOnly } from '../../../platform/calendar/spell.js';
import { InvalidInputError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import { Ledger, LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { unguessable } from '../../../platform/text/secrets.js';
import { Text, YesOrNo } from '../../../platform/web/fields.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { readInput } from '../../../platform/web/input.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { type Answers, pickAnswers } from '../../../spills/reports/answers.js';
import { ALERTED } from '../../../spills/reports/describe-changes.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { digestAnswers, findChanged } from '../digests.js';
import { joinTimes, readTypedTimes, replaceUnusable } from '../typed-times.js';

export class LaterInput {
  @Text() key?: string;
  @YesOrNo() injuries?: boolean;
  @Text() phone?: string;
  @YesOrNo() mayText?: boolean;
  @Text() email?: string;
  @Text() quantity?: string;
  @Text() note?: string;
}

/** Where the answers went: into the alert as well as the report, the report alone, or nowhere. */
export const ADDED_TO = ['alert', 'report', 'nothing'] as const;
export type AddedTo = (typeof ADDED_TO)[number];

/** Answers that are given after a report is in, on its receipt or to the staff who took it. */
@Injectable()
export class LaterAnswers {
  constructor(
    private readonly ledger: Ledger,
    private readonly additions: Additions,
    private readonly rulebook: Rulebook,
  ) {}

  /** A blank changes nothing, and an answer that comes twice from one page counts once. */
  add(report: Report, values: FormValues, enteredBy?: string): Promise<AddedTo> {
    return this.ledger.transaction((it) => this.addIn(it, report, values, enteredBy));
  }

  async addIn(
    transaction: LedgerTransaction,
    { id, reference, town }: Report,
    values: FormValues,
    enteredBy?: string,
  ): Promise<AddedTo> {
    const { key = unguessable(), ...input } = readInput(LaterInput, values);
    const typedTimes = joinTimes(values);
    if (!enteredBy) delete typedTimes.receivedAt;
    const typed = {
      injuries: input.injuries,
      reporterPhone: input.phone,
      mayText: input.mayText,
      reporterEmail: input.email,
      amount: input.quantity,
      description: input.note,
    };
    const digests = digestAnswers(key, { ...typed, ...typedTimes });
    if (Object.keys(digests).length === 0) throw new InvalidInputError(MESSAGES.nothingToAdd);
    const { calendar } = this.rulebook.get(town);

    const { manager } = await transaction.lock(reference);
    const report = await manager.findOneByOrFail(Report, { id });
    const { receivedAt, enteredAt } = report;
    const isOpenEnded = typedTimes.receivedAt ?? isDateOnly(receivedAt, calendar.timeZone);
    const latest = isOpenEnded ? enteredAt : receivedAt;
    const occasion = { latest, typedAt: latest, known: report };
    const { times, unusable } = readTypedTimes(typedTimes, calendar, occasion);
    const given: Answers = { ...typed, ...times };

    const receiptDigests = { ...report.receiptDigests, ...digests };
    const names = findChanged(receiptDigests, report.receiptDigests);
    const answers = withWordsRead(pickAnswers(given, names), report);
    await this.additions.amend(transaction, report, answers, { enteredBy });
    const unusableTimes = replaceUnusable(report.unusableTimes, names, unusable);
    await manager.update(Report, id, { receiptDigests, unusableTimes });

    if (ALERTED.some((name) => given[name] !== undefined)) return 'alert';
    return Object.values<unknown>(given).some((it) => it !== undefined) ? 'report' : 'nothing';
  }
}

/** New words follow the old. They can tell of a danger, but only an answer takes one back. */
function withWordsRead(answers: Answers, { description }: Report): Answers {
  const read = readDangers(answers, answers);
  const readFromWords = DANGERS.filter((it) => read[it] && read.readFromWords?.includes(it));
  return {
    ...answers,
    ...Object.fromEntries(readFromWords.map((danger) => [danger, true])),
    readFromWords,
    description:
      answers.description && [description, answers.description].filter(Boolean).join('\n'),
  };
}
