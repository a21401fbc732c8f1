import { Injectable } from '@nestjs/common';
import { type Classification, isWorse } from '../../../materials/classification.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { clip } from '../../../platform/text/plain-text.js';
import { requireUnchanged } from '../../../platform/web/conflict.js';
import { RequiredOneOf, RequiredText, Text } from '../../../platform/web/fields.js';
import { Confirmation } from '../../../spills/party/confirmation.entity.js';
import { Placer } from '../../../spills/placing/placer.service.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { readDangers, remark } from '../../../spills/reports/read-dangers.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { Revisions } from '../../../spills/response/revisions.service.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { raiseOwnClass, type Spill } from '../../../spills/spill.entity.js';
import { SpillClassified } from '../../../spills/spill.events.js';
import type { Town } from '../../../town/rulebook/town.js';
import { cannotWait } from '../../../town/rulebook/urgency.js';
import { FactCorrected } from '../casework.events.js';
import {
  CORRECTABLE,
  type Correctable,
  type CorrectableName,
  currentValue,
  spellFact,
  stampValue,
} from './correctable.js';
import { refuseIfImpossible } from './impossible.js';

export class CorrectionInput {
  @RequiredOneOf(Object.keys(CORRECTABLE)) fact!: CorrectableName;
  @Text({ description: 'The right value. Leave it out for "not known".' }) value?: string;
  @RequiredText('Give the reason for the correction.') reason!: string;
  @Text({ description: "A report's or confirmation's id, if not the first." }) of?: string;
  @Text({ description: 'The person who decided. Needed to lower the class.' }) decidedBy?: string;
  @Text({ description: "The form's stamp of the value that it showed." }) was?: string;
}

/** A correction supersedes a fact. The old value stays in the ledger, with who changed it and why. */
@Injectable()
export class Corrections {
  constructor(
    private readonly classifier: Classifier,
    private readonly revisions: Revisions,
    private readonly placer: Placer,
  ) {}

  /** Returns the class that it now reads as, if that is milder, since staff then have more to decide. */
  async correct(work: SpillCase, input: CorrectionInput): Promise<Classification | null> {
    const { file, spill, town, by } = work;
    const { fact, reason, decidedBy } = input;
    const { label, of }: Correctable = CORRECTABLE[fact];
    const oldestFirst = { where: { reference: file.id }, order: { enteredAt: 'ASC' } } as const;
    const reports = await file.manager.find(Report, oldestFirst);
    const rows =
      of === 'confirmation' ? await file.manager.find(Confirmation, oldestFirst) : reports;
    const row = rows.find(({ id }) => !input.of || id === input.of);
    if (!row) throw new FieldError('of', 'This spill has no such record.');

    const from = currentValue(fact, of ? row : spill);
    requireUnchanged(
      input.was,
      stampValue(from),
      `It is now: ${clip(spellFact(fact, of ? row : spill, town.calendar.timeZone), 200)}.`,
    );
    const changes = read(work, fact, input.value);
    const to = currentValue(fact, changes);
    // The same answer, given by staff, is no longer only read from the words, or in doubt.
    const { source, conflict } = spill.placement ?? {};
    const confirms =
      fact === 'point'
        ? source === 'words' || Boolean(conflict)
        : !of && spill.readFromWords?.some((danger) => danger === fact);
    if (stampValue(to) === stampValue(from) && !confirms) return null;
    await refuseIfImpossible(work, fact, to);
    const classedAs = spill.classification;
    if (
      fact === 'classification' &&
      isWorse(spill.classification, to as Classification) &&
      !decidedBy
    ) {
      throw new FieldError('decidedBy', 'Name the person who decided to lower the class.');
    }

    // New words for the material, or word of an injury, are judged afresh even after staff lowered the class.
    const isNews = fact === 'material' || (fact === 'injuries' && to === true);
    const wordsMeant = isNews
      ? spill.classification
      : this.classifier.assess(town, spill).classification;
    if (of) await file.manager.update(of === 'report' ? Report : Confirmation, row.id, changes);
    if (fact === 'role') await file.manager.update(Report, row.id, { partyId: spill.partyId });
    Object.assign(of ? row : {}, changes);
    const receivedAt = new Date(Math.min(...reports.map((report) => report.receivedAt.getTime())));
    const corrected = { ...spill, ...changes };
    const placed =
      fact === 'point'
        ? this.placer.byStaff(town, spill, corrected)
        : this.placer.afterWords(town, spill, corrected);
    await work.change(
      of ? { receivedAt } : { ...changes, ...placed, readFromWords: remark(spill, changes) },
    );
    const classification = fact === 'classification' ? spill.classification : undefined;
    const what = { fact, of: of && row.id, classification };
    file.record(FactCorrected, what, { from, to, reason, by, decidedBy });
    if (['material', 'description', 'amount'].includes(fact)) await readNewWords(work);
    if (isNews || fact === 'description')
      await work.change({ ownClass: raiseOwnClass(spill, this.classifier.assess(town, spill)) });
    await this.reassess(work, wordsMeant);

    const value = spellFact(fact, of ? row : spill, town.calendar.timeZone);
    const isForResponders = !of || fact === 'reporterPhone';
    const news = isForResponders ? `Corrected by ${by}. ${label}: ${value}` : null;
    await this.revisions.revise(work.transaction, spill, { from: 'staff', news });

    if (fact === 'classification')
      return isWorse(classedAs, spill.classification) ? spill.classification : null;
    const mildest = this.readMildest(town, spill);
    return ['material', 'description'].includes(fact) && isWorse(spill.classification, mildest)
      ? mildest
      : null;
  }

  /** An old description may still name what the material has been corrected from. */
  readMildest(town: Town, spill: Spill): Classification {
    const whole = this.classifier.assess(town, spill).classification;
    if (!spill.material) return whole;
    const alone = this.classifier.assess(town, { ...spill, description: null }).classification;
    return alone !== 'unknown' && isWorse(whole, alone) ? alone : whole;
  }

  /** Corrected words that mean something worse than the old ones raise the class by themselves. */
  private async reassess(work: SpillCase, wordsMeant: Classification): Promise<void> {
    const { spill, town, file } = work;
    const { quantity, guide, classification, decidingWords } = this.classifier.assess(town, spill);
    if ([wordsMeant, spill.classification].every((old) => isWorse(classification, old))) {
      await work.change({ classification, decidingWords });
      file.record(SpillClassified, { classification }, { decidingWords });
    } else if (classification === spill.classification && spill.decidingWords.length > 0) {
      // Those downstream are told the material by these words.
      await work.change({ decidingWords });
    }
    await work.change({ quantity, guide, urgent: cannotWait(town, { ...spill, quantity }) });
  }
}

/** Corrected words answer the questions that are still open. */
async function readNewWords({ spill, change }: SpillCase): Promise<void> {
  const { readFromWords, ...answers } = readDangers(spill, spill);
  if (readFromWords)
    await change({ ...answers, readFromWords: [...(spill.readFromWords ?? []), ...readFromWords] });
}

function read(
  { moment, spill, town: { calendar } }: SpillCase,
  fact: CorrectableName,
  typed: string | undefined,
): object {
  const { type, required, column = fact }: Correctable = CORRECTABLE[fact];
  const refuse = (message: string) => new FieldError('value', message);
  if (typed === undefined && required) throw refuse('Enter the right value.');
  if (type === 'point') {
    const [latitude = null, longitude = null] =
      typed
        ?.split(/[\s,]+/)
        .filter(Boolean)
        .map(Number) ?? [];
    const isReal = Math.abs(latitude ?? NaN) <= 90 && Math.abs(longitude ?? NaN) <= 180;
    if (typed && !isReal) throw refuse('Enter a latitude and a longitude, like 42.148, -72.607.');
    return { latitude, longitude };
  }
  if (typed === undefined) return { [column]: null };
  if (type === 'moment') {
    const at = moment('value', typed);
    const isLate = at && calendar.dateOf(at) > calendar.dateOf(spill.receivedAt);
    if (isLate && (fact === 'occurredAt' || fact === 'knownAt'))
      throw refuse('Is after the day of the report.');
    return { [column]: at };
  }
  if (type === 'text' || type === 'long-text') return { [column]: typed };

  const choices = type === 'yes-or-no' ? ['true', 'false'] : type;
  if (!choices.includes(typed)) throw refuse(`Must be one of: ${choices.join(', ')}.`);
  if (fact === 'classification')
    return { classification: typed, decidingWords: [], ownClass: null };
  return { [column]: type === 'yes-or-no' ? typed === 'true' : typed };
}
