import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { FieldError } from '../../platform/errors/domain-error.js';
import { programFile } from '../../platform/files/program-file.js';
import { Settings } from '../../platform/settings/settings.js';
import { Between, Dollars, OneOf, RequiredText, Text, YesOrNo } from '../../platform/web/fields.js';
import {
  CaseEntry,
  ENTRY_KINDS,
  type EntryKind,
  type Sample,
} from '../../spills/case-entry.entity.js';
import type { SpillCase } from '../../spills/spill-cases.service.js';
import { EntryAdded } from './casework.events.js';

const MG_PER_L = { description: 'For a sample, in mg/L.' };

export class EntryInput {
  @OneOf(ENTRY_KINDS, { default: 'note' }) kind?: EntryKind;
  @RequiredText('Say what was done or seen.') text!: string;
  @Text({ format: 'date-time', description: 'When, if not now.' }) at?: string;
  @Dollars({ description: 'For a cost, in dollars.' }) amount?: number;
  @YesOrNo({ description: 'The amount takes back a cost that was entered in error.' })
  credit?: boolean;
  @Between(0, 1e6, MG_PER_L) ammonia?: number;
  @Between(0, 1e6, MG_PER_L) surfactants?: number;
  @Between(0, 1e6, MG_PER_L) chlorine?: number;
  @YesOrNo() bacteriaHigh?: boolean;
  @YesOrNo() sewageSeen?: boolean;
}

const signsSchema = z.strictObject({
  cite: z.string(),
  confirmed: z.boolean(),
  ammoniaMgPerL: z.number().positive(),
  surfactantsMgPerL: z.number().positive(),
});

export const readSewageSigns = (configDir?: string) =>
  programFile('sewage-signs', configDir).parse(signsSchema);

@Injectable()
export class Entries {
  readonly signs: z.output<typeof signsSchema>;

  constructor(settings: Settings) {
    this.signs = readSewageSigns(settings.configDir);
  }

  async add({ file, by, moment }: SpillCase, input: EntryInput): Promise<CaseEntry> {
    const { kind = 'note', text, amount, credit } = input;
    if (kind === 'cost' && !amount) throw new FieldError('amount', 'Enter the amount.');
    const entry: CaseEntry = {
      id: randomUUID(),
      town: file.town,
      caseId: file.id,
      kind,
      at: moment('at', input.at) ?? file.now,
      text,
      sample: kind === 'sample' ? this.readSample(input) : null,
      cents: kind === 'cost' && amount ? (credit ? -amount : amount) : null,
      enteredAt: file.now,
      enteredBy: by,
    };
    await file.manager.insert(CaseEntry, entry);
    const { id, at, sample, cents } = entry;
    file.record(EntryAdded[kind], { entry: id, at, sample, cents }, { text, by });
    return entry;
  }

  private readSample(input: EntryInput): Sample {
    const { ammonia, surfactants, chlorine, bacteriaHigh, sewageSeen } = input;
    const { ammoniaMgPerL, surfactantsMgPerL } = this.signs;
    const bothReached = (ammonia ?? 0) >= ammoniaMgPerL && (surfactants ?? 0) >= surfactantsMgPerL;
    const confirmed = (chlorine ?? 0) > 0 || bacteriaHigh === true;
    const likelySewage = sewageSeen === true || (bothReached && confirmed);
    return { ammonia, surfactants, chlorine, bacteriaHigh, sewageSeen, likelySewage };
  }
}
