import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { Change } from '../../alerts/rules/changes.js';
import { isWorse } from '../../materials/classification.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import type { LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { type Limit, overLimit, RateLimits } from '../../platform/web/rate-limits.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import type { Town } from '../../town/rulebook/town.js';
import { cannotWait } from '../../town/rulebook/urgency.js';
import { markGroupStale } from '../linking/group.js';
import { Placer } from '../placing/placer.service.js';
import { Revisions } from '../response/revisions.service.js';
import { pickDetails, type SpillDetails } from '../spill-details.js';
import { raiseOwnClass, Spill } from '../spill.entity.js';
import { ReportAddedTo, SpillClassified } from '../spill.events.js';
import { ANSWER_NAMES, type AnswerName, type Answers, pickAnswers } from './answers.js';
import { Classifier } from './classifier.service.js';
import { describeChanges } from './describe-changes.js';
import { remark } from './read-dangers.js';
import { Report } from './report.entity.js';

export type Addition = Partial<SpillDetails & Pick<Report, 'role' | 'reporterPhone' | 'mayText'>>;

/** For one report. A form that is being typed in may send a change every few seconds. */
export const AMENDMENTS: Limit = { name: 'amendments', count: 60, minutes: 10 };

/** What a reporter says after their report has been taken: on the call, by text or on a page. */
@Injectable()
export class Additions {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly classifier: Classifier,
    private readonly revisions: Revisions,
    private readonly limits: RateLimits,
    private readonly placer: Placer,
  ) {}

  /** A reporter's later words never lower the class: that takes a named member of staff. */
  async add(
    transaction: LedgerTransaction,
    { id, reference }: Pick<Report, 'id' | 'reference'>,
    said: Addition,
    telling: Omit<Change, 'content' | 'from'>,
  ): Promise<void> {
    const file = await transaction.lock(reference);
    const report = await file.manager.findOneByOrFail(Report, { id });
    const spill = await file.manager.findOneByOrFail(Spill, { reference });
    const { readFromWords, ...fields } = said;
    const changes: Addition = Object.fromEntries(
      Object.entries(fields).filter(
        ([field, value]) => value != null && value !== Reflect.get(report, field),
      ),
    );
    const hasNews = Object.keys(changes).length > 0;
    if (hasNews) {
      const marked = { ...changes, readFromWords };
      await file.manager.update(Report, id, { ...changes, readFromWords: remark(report, marked) });
      file.record(ReportAddedTo, { report: id }, changes);
      await this.change(file, spill, report, { ...changes, readFromWords: remark(spill, marked) });
    }
    await this.revisions.revise(transaction, spill, {
      ...telling,
      from: 'reporter',
      news: Object.keys(changes).some((field) => field !== 'mayText') ? telling.news : null,
    });
  }

  /** As `add`, for answers on a page, which replace the earlier ones and can be taken back. */
  async amend(
    transaction: LedgerTransaction,
    { id, reference }: Pick<Report, 'id' | 'reference'>,
    answers: Answers,
    { elsewhere, enteredBy }: { elsewhere?: boolean; enteredBy?: string | null },
  ): Promise<void> {
    const file = await transaction.lock(reference);
    const { manager } = file;
    const report = await manager.findOneByOrFail(Report, { id });
    const spill = await manager.findOneByOrFail(Spill, { reference });
    const names = ANSWER_NAMES.filter((name) => isNews(name, answers[name], report, spill));
    if (names.length === 0) return;
    const changes = pickAnswers(answers, names);
    const isNewInjury = changes.injuries === true && !report.injuries;
    if (!isNewInjury && !(await this.limits.allow(manager, AMENDMENTS, id))) {
      throw overLimit(AMENDMENTS, MESSAGES.changesNotTaken);
    }

    const { readFromWords } = answers;
    const marks = remark(report, { ...changes, readFromWords });
    await manager.update(Report, id, { ...changes, readFromWords: marks });
    const withdrawn = names.filter((name) => changes[name] === null);
    const entry = withdrawn.length > 0 ? { report: id, withdrawn } : { report: id };
    file.record(ReportAddedTo, entry, { ...changes, enteredBy });

    // A reporter can take back their own word of an injury, but not what staff have found.
    if (spill.injuries && !report.injuries && !changes.injuries) delete changes.injuries;
    const { timeZone } = this.rulebook.get(file.town).calendar;
    const news = describeChanges(changes, spill, timeZone);
    if (changes.receivedAt) await followFirstReport(file, spill);
    await this.change(file, spill, report, {
      ...changes,
      readFromWords: remark(spill, { ...changes, readFromWords }),
    });
    await this.revisions.revise(transaction, spill, { from: 'reporter', news, elsewhere });
  }

  private async change(file: CaseFile, spill: Spill, report: Report, changes: Addition) {
    const details = pickDetails({ ...spill, ...changes });
    const town = this.rulebook.get(file.town);
    const assessment = this.classifier.assess(town, details);
    // The same words do not undo a lower class that staff have given them.
    const saysMore = ['material', 'description', 'amount', 'injuries'].some((it) => it in changes);
    const worse = saysMore && isWorse(assessment.classification, spill.classification);
    const { quantity, guide } = assessment;
    const urgent = cannotWait(town, { ...details, classification: spill.classification, quantity });
    const revised = {
      ...details,
      ...this.place(town, spill, { ...report, ...changes }, changes),
      ownClass: saysMore ? raiseOwnClass(spill, assessment) : spill.ownClass,
      ...(worse ? assessment : { quantity, guide, urgent }),
    };
    await markGroupStale(file);
    await file.manager.update(Spill, file.id, revised);
    Object.assign(spill, revised);
    if (worse) {
      const { decidingWords, guide, ...decision } = assessment;
      file.record(SpillClassified, decision, { decidingWords, guide });
    }
  }

  /** A reporter's new coordinates stand. Taking their own back leaves a pin that staff have set. */
  private place(town: Town, spill: Spill, own: SpillDetails, changes: Addition) {
    const { location, description, facilityName, posterCode } = { ...spill, ...changes };
    const { latitude, longitude, placement } = spill;
    const isWithdrawn = own.latitude === null && placement?.source === 'staff';
    if (('latitude' in changes || 'longitude' in changes) && !isWithdrawn)
      return this.placer.asReported(town, { ...own, location, description, posterCode });
    return {
      latitude,
      longitude,
      ...this.placer.afterWords(town, { ...spill, facilityName }, { location, description }),
    };
  }
}

/** Word of an injury is news once more where staff have denied it, or have called the alert off. */
function isNews(name: AnswerName, value: unknown, report: Report, spill: Spill): boolean {
  if (value === undefined) return false;
  if (!isDeepStrictEqual(value, report[name])) return true;
  const isUnheeded = !spill.injuries || (spill.stoodDownAt ?? spill.closedAt) !== null;
  return name === 'injuries' && value === true && isUnheeded;
}

async function followFirstReport({ id: reference, manager }: CaseFile, spill: Spill) {
  const { receivedAt } = await manager.findOneOrFail(Report, {
    where: { reference },
    order: { receivedAt: 'ASC' },
  });
  await manager.update(Spill, reference, { receivedAt });
  spill.receivedAt = receivedAt;
}
