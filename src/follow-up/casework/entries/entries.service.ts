import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import type { ReadFile } from '../../../platform/attachments/read-file.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import { Dollars, OneOf, RequiredText, YesOrNo } from '../../../platform/web/fields.js';
import {
  CaseEntry,
  ENTRY_KINDS,
  type EntryKind,
} from '../../../spills/entries/case-entry.entity.js';
import { findCosts } from '../../../spills/entries/costs.js';
import { judgeSample } from '../../../spills/entries/sample.js';
import { loadStrikable } from '../../../spills/entries/strikable-entries.js';
import { findGroup } from '../../../spills/linking/group.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import type { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import {
  FieldInput,
  pickNewResults,
  pickObserved,
  pickPosition,
  type ResultsInput,
  whenKept,
} from '../../field/field.dto.js';
import { EntryAdded, ResultsAdded } from '../casework.events.js';

export class EntryInput extends FieldInput {
  @OneOf(ENTRY_KINDS, { default: 'note' }) kind?: EntryKind;
  @RequiredText('Fill this in.') text!: string;
  @Dollars({ description: 'For a cost, in dollars.' }) amount?: number;
  @YesOrNo({ description: 'The amount is a credit against the costs, such as a refund.' })
  credit?: boolean;
}

@Injectable()
export class Entries {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly attachments: Attachments,
  ) {}

  async list(spill: Spill) {
    const { manager } = this.database;
    const all = await loadStrikable(
      manager,
      this.rulebook.get(spill.town),
      await findGroup(manager, spill.reference),
    );
    return all.map(({ id, kind, reference, at, cents, text, struckAt }) => ({
      id,
      kind,
      reference,
      at,
      cents,
      text,
      struck: Boolean(struckAt),
    }));
  }

  /** An id that has come before adds only the photos that did not get through then. */
  async add(work: SpillCase, input: EntryInput, photos: ReadFile[] = []): Promise<CaseEntry> {
    const { file } = work;
    const { id } = input;
    const earlier = id
      ? await file.manager.findOne(CaseEntry, { where: { id }, withDeleted: true })
      : null;
    if (earlier && earlier.caseId !== file.id)
      throw new ConflictError('Another entry has this id.');
    const entry = earlier ?? (await this.insert(work, input));
    for (const photo of photos) await this.attachments.add(file, photo, null);
    return entry;
  }

  async addResults({ file, town, by }: SpillCase, id: string, input: ResultsInput) {
    const entries = await file.manager.findBy(CaseEntry, { caseId: file.id });
    const entry = entries.find((it) => it.id === id);
    if (!entry?.sample) throw new NotFoundError('This spill has no such sample.');
    const results = pickNewResults(input, entry.sample);
    if (Object.keys(results).length === 0) return entry;
    const sample = judgeSample({ ...pickObserved(entry.sample), ...results }, town.program);
    await file.manager.update(CaseEntry, id, { sample });
    file.record(ResultsAdded, { of: id, takenAt: entry.at, results, sample }, { by });
    return Object.assign(entry, { sample });
  }

  private async insert({ file, town, by, momentSince }: SpillCase, input: EntryInput) {
    const { kind = 'note', text, amount, credit } = input;
    if (kind === 'cost' && !amount) throw new FieldError('amount', 'Enter the amount.');
    if (kind === 'cost' && credit) {
      const costs = totalCents(await findCosts(file.manager, file.id));
      if ((amount ?? 0) > costs)
        throw new FieldError(
          'amount',
          `A credit cannot be more than the costs so far, ${spellCents(costs)}.`,
        );
    }
    const observed = pickObserved(input);
    const isSampled = kind === 'sample' || (kind === 'visit' && Object.keys(observed).length > 0);
    const entry: CaseEntry = {
      ...pickPosition(input),
      id: input.id ?? randomUUID(),
      town: file.town,
      caseId: file.id,
      kind,
      at: (await momentSince('at', input.at)) ?? whenKept(input, file.now),
      text,
      sample: isSampled ? judgeSample(observed, town.program) : null,
      cents: kind === 'cost' && amount ? (credit ? -amount : amount) : null,
      enteredAt: file.now,
      enteredBy: by,
    };
    await file.manager.insert(CaseEntry, entry);
    const { id, at, sample, cents } = entry;
    file.record(EntryAdded[kind], { entry: id, at, sample, cents }, { text, by });
    return entry;
  }
}
