import { Injectable } from '@nestjs/common';
import { isRecentFind } from '../../../alerts/rules/changes.js';
import { Cases } from '../../../cases/cases.service.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Clock } from '../../../platform/clock/clock.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Between, OneOf, RequiredText, Text, YesOrNo } from '../../../platform/web/fields.js';
import { readPastTime } from '../../../spills/past-time.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { type NewReport, Reports } from '../../../spills/reports/reports.service.js';
import { type SpillCase, SpillCases } from '../../../spills/spill-cases.service.js';
import { CLASS_NAMES } from '../../../spills/spill.events.js';
import { Directory } from '../../../town/directory/directory.service.js';
import type { Town } from '../../../town/rulebook/town.js';
import { Findings } from './findings.service.js';

export const FOUND_KINDS = {
  'illicit-discharge': 'An illicit discharge',
  'illicit-connection': 'An illicit connection',
  'sewer-overflow': 'An overflow from the town’s sewers',
  undecided: 'Not decided yet',
};

export class FoundInput {
  @RequiredText('Choose the town.') town!: string;
  @RequiredText('Say where it is.') location!: string;
  @Text() material?: string;
  @Text() quantity?: string;
  @Text() description?: string;
  @OneOf(Object.keys(FOUND_KINDS), { default: 'undecided' }) kind?: keyof typeof FOUND_KINDS;
  @Text({ format: 'date-time', description: 'When it was found, if not now.' }) foundAt?: string;
  @Text({ format: 'date-time', description: 'If it has been removed.' }) removedAt?: string;
  @Between(0, 1e9, { description: 'The flow that was removed.' }) gallonsPerDay?: number;
  @YesOrNo({ description: 'Pages the departments, as a report would.' }) alert?: boolean;
  @YesOrNo({ description: 'Pages nobody, even though it is recent and its words are grave.' })
  stayQuiet?: boolean;
}

/** A discharge that staff found themselves, or one long since handled. */
@Injectable()
export class FoundDischarges {
  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly reports: Reports,
    private readonly cases: Cases,
    private readonly spillCases: SpillCases,
    private readonly findings: Findings,
    private readonly clock: Clock,
  ) {}

  /** Returns the reference of its case. */
  async record(input: FoundInput, staff: Staff): Promise<string> {
    const town = this.directory.servedBy(staff, input.town);
    const { location, description, quantity: amount, kind = 'undecided', alert } = input;
    const material = input.material ?? (kind === 'sewer-overflow' ? 'sewage' : undefined);
    const now = { at: this.clock.now() };
    const said: NewReport = {
      ...{ location, material, amount, description },
      channel: 'in_person',
      role: 'witness',
      receivedAt: readPastTime('foundAt', input.foundAt, town.calendar, now),
      enteredBy: staff.name,
      isFound: true,
      quiet: !alert,
    };
    if (input.removedAt && kind === 'undecided')
      throw new FieldError('kind', 'Say what it was, so that its removal can be counted.');
    if (said.quiet && !input.stayQuiet && !input.removedAt) this.askIfGrave(town, said);

    const reference = await this.ledger.transaction(async (transaction) => {
      const { reference } = await this.reports.takeOne(transaction, town, said);
      await this.cases.changeWithin(transaction, this.spillCases, reference, staff, (work) =>
        this.conclude(work, input),
      );
      return reference;
    });
    await this.cases.refresh(reference);
    return reference;
  }

  private askIfGrave(town: Town, said: NewReport): void {
    if (said.receivedAt && !isRecentFind(said.receivedAt, this.clock.now())) return;
    const { urgent, classification } = this.classifier.assess(town, {
      ...said,
      ...readDangers(said, said),
    });
    if (!urgent) return;
    const message = `This is recent, and it reads as ${CLASS_NAMES[classification]}. A report of it would alert the departments at once. Alert them, or confirm that nobody is to be paged.`;
    throw new FieldError('stayQuiet', message);
  }

  private async conclude(work: SpillCase, input: FoundInput): Promise<void> {
    const { kind = 'undecided', foundAt, removedAt: at, gallonsPerDay } = input;
    if (kind === 'undecided') return;
    const sewerOverflow = kind === 'sewer-overflow';
    const reason = 'Town staff found it.';
    const finding = sewerOverflow ? 'illicit-discharge' : kind;
    const { foundAt: found } = await this.findings.record(work, {
      kind: finding,
      reason,
      foundAt,
      sewerOverflow,
    });
    const removedAt = work.moment('removedAt', at);
    if (!removedAt) return;
    const { calendar } = work.town;
    if (calendar.dateOf(removedAt) < calendar.dateOf(found))
      throw new FieldError('removedAt', 'Is before the day on which it was found.');
    await this.findings.recordRemoval(work, {
      outcome: 'removed',
      text: 'Removed before it was recorded here.',
      at,
      gallonsPerDay,
    });
  }
}
