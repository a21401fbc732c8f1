import { Injectable } from '@nestjs/common';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { requireUnchanged } from '../../../platform/web/conflict.js';
import {
  Between,
  RequiredOneOf,
  RequiredText,
  Text,
  YesOrNo,
} from '../../../platform/web/fields.js';
import {
  Finding,
  type FindingKind,
  FINDINGS,
  needsRemoval,
} from '../../../spills/findings/finding.entity.js';
import { findFinding } from '../../../spills/linking/group.js';
import { loadOnset } from '../../../spills/onset.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { DischargeDealtWith, FindingRecorded } from '../casework.events.js';
import { Flow } from './flow.service.js';

export class FindingInput {
  @RequiredOneOf(Object.keys(FINDINGS)) kind!: FindingKind;
  @RequiredText('Say what the finding rests on.') reason!: string;
  @Text({ format: 'date-time', description: 'When it was identified, if not now.' })
  foundAt?: string;
  @Text({ description: "For `exempt`: an id from the town's file." }) exemption?: string;
  @YesOrNo({ description: "For `exempt`: the exemption's conditions are met." })
  conditionsMet?: boolean;
  @Text({ description: 'For `referred`.' }) referredTo?: string;
  @YesOrNo({ description: 'If left out, that of the earlier finding, or else no.' })
  sewerOverflow?: boolean;
  @Between(0, 1e9, { description: "The finding's version that was read, or 0." }) version?: number;
}

export class RemovalInput {
  @RequiredOneOf(['removed', 'scheduled']) outcome!: 'removed' | 'scheduled';
  @RequiredText('Say how it was removed, or what the schedule is.') text!: string;
  @Text({ format: 'date-time' }) at?: string;
  @Between(0, 1e9, { description: 'The estimated flow that was removed.' }) gallonsPerDay?: number;
  @Between(0, 1e9) version?: number;
}

@Injectable()
export class Findings {
  constructor(private readonly flow: Flow) {}

  async record(work: SpillCase, input: FindingInput): Promise<Finding> {
    const { file, spill, by, moment } = work;
    if (spill.linkedTo)
      throw new ConflictError(`This is a report of ${spill.linkedTo}. Record it there.`);
    const earlier = await findFinding(file.manager, spill);
    const nowReads = earlier ? `${earlier.foundBy} found: ${FINDINGS[earlier.kind]}.` : '';
    requireUnchanged(input.version, earlier?.version ?? 0, nowReads);
    const { kind, reason, referredTo } = input;
    if (kind === 'referred' && !referredTo)
      throw new FieldError('referredTo', 'Say who it went to.');

    // Saying it again in other words does not start the 60 days again.
    const wasIllicit =
      earlier &&
      (needsRemoval(earlier) || earlier.removedAt !== null || earlier.scheduledAt !== null);
    const carried = wasIllicit ? earlier : null;
    const foundAt = moment('foundAt', input.foundAt) ?? carried?.foundAt ?? file.now;
    const { calendar } = work.town;
    const { occurredAt, receivedAt } = await loadOnset(file);
    const days = [occurredAt ?? receivedAt, receivedAt].map((at) => calendar.dateOf(at));
    if (days.every((day) => calendar.dateOf(foundAt) < day)) {
      throw new FieldError('foundAt', 'Is before the spill. Correct when it happened first.');
    }
    const finding: Finding = {
      reference: file.id,
      town: file.town,
      kind,
      reason,
      exemption: kind === 'exempt' ? findExemption(work, input) : null,
      referredTo: kind === 'referred' ? (referredTo ?? null) : null,
      // A "no" ends the town's deadlines, so silence does not take back an earlier "yes".
      sewerOverflow: input.sewerOverflow ?? earlier?.sewerOverflow ?? false,
      foundAt,
      foundBy: by,
      removedAt: carried?.removedAt ?? null,
      scheduledAt: carried?.scheduledAt ?? null,
      gallonsPerDay: carried?.gallonsPerDay ?? null,
      version: (earlier?.version ?? 0) + 1,
      struckAt: null,
    };
    await file.manager.upsert(Finding, finding, ['reference']);
    const { exemption, sewerOverflow } = finding;
    file.record(
      FindingRecorded,
      { kind, exemption, foundAt, sewerOverflow },
      { reason, referredTo, by },
    );
    return finding;
  }

  async recordRemoval(work: SpillCase, input: RemovalInput): Promise<void> {
    const { file, town, by } = work;
    const finding = await findFinding(file.manager, work.spill);
    if (!finding || !needsRemoval(finding)) {
      throw new ConflictError(
        'Record a finding of an illicit discharge, connection or overflow first.',
      );
    }
    requireUnchanged(input.version, finding.version, 'Their entry is shown on this page.');
    const at = work.moment('at', input.at) ?? file.now;
    if (town.calendar.dateOf(at) < town.calendar.dateOf(finding.foundAt)) {
      throw new FieldError('at', 'Is before the day on which it was found.');
    }
    const { outcome, text, gallonsPerDay = finding.gallonsPerDay } = input;
    const when =
      outcome === 'removed' ? { removedAt: at } : { scheduledAt: finding.scheduledAt ?? at };
    const { file: holding } = await work.alongside(finding.reference);
    await file.manager.update(Finding, holding.id, {
      ...when,
      gallonsPerDay,
      version: finding.version + 1,
    });
    for (const it of new Set([file, holding]))
      it.record(DischargeDealtWith[outcome], { at, gallonsPerDay }, { text, by });
    if (outcome === 'removed') await this.flow.stop(work, at);
  }
}

function findExemption({ town }: SpillCase, { exemption: id, conditionsMet }: FindingInput) {
  const exemption = Object.entries(town.exemptions).find(([known]) => known === id)?.[1];
  if (!exemption) throw new FieldError('exemption', `Choose one of ${town.name}'s exemptions.`);
  if (exemption.conditions.length > 0 && !conditionsMet) {
    const message = `${exemption.cite} applies only if: ${exemption.conditions.join('. ')}.`;
    throw new FieldError('conditionsMet', message);
  }
  return exemption;
}
