import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { loadHistory } from '../../../platform/ledger/history.js';
import { joinParts } from '../../../platform/ledger/parts.js';
import { Finding } from '../../../spills/findings/finding.entity.js';
import { latestEnd } from '../../../spills/findings/latest-end.js';
import { findGroup, loadGroup } from '../../../spills/linking/group.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { Corrections } from '../corrections/corrections.service.js';

// The ledger holds these reasons, and they tell these corrections from people's own. Do not reword them.
const STOPPED = { fact: 'stillFlowing', value: 'false', reason: 'It was removed.' } as const;
const RESUMED = {
  fact: 'stillFlowing',
  value: 'true',
  reason: 'The removal that ended it no longer applies.',
} as const;

/**
 * Keeps “Still flowing” in step with a removal. It makes corrections, so that the ledger keeps what
 * was reported and the departments hear of it.
 */
@Injectable()
export class Flow {
  constructor(private readonly corrections: Corrections) {}

  /** A removal says nothing of a flow that was reported after it. */
  async stop({ file, town, alongside }: SpillCase, removedAt: Date): Promise<void> {
    for (const { reference, stillFlowing, receivedAt } of await loadGroup(file.manager, file.id)) {
      if (stillFlowing && receivedAt <= latestEnd(removedAt, town))
        await this.corrections.correct(await alongside(reference), STOPPED);
    }
  }

  /** For when a removal may have ceased to apply, or apply again. What a person has said since stands. */
  async followRemoval({ file, alongside }: SpillCase): Promise<void> {
    const group = await findGroup(file.manager, file.id);
    const removals = { reference: In(group), removedAt: Not(IsNull()) };
    const isRemoved = await file.manager.existsBy(Finding, removals);
    const [outdated, correction] = isRemoved ? [RESUMED, STOPPED] : [STOPPED, RESUMED];
    for (const reference of group) {
      const work = await alongside(reference);
      if ((await findLastReason(work.file)) === outdated.reason)
        await this.corrections.correct(work, correction);
    }
  }
}

/** The reason for the last word on the flow. A reporter gives none. */
async function findLastReason({ manager, id }: CaseFile) {
  return joinParts(await loadHistory(manager, id)).findLast(
    ({ data, personal }) => data.fact === 'stillFlowing' || personal?.stillFlowing !== undefined,
  )?.personal?.reason;
}
