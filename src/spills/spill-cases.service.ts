import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { DepartmentAnswered } from '../alerts/answers/acknowledgements.service.js';
import {
  type CaseDocuments,
  CaseType,
  type LockedCase,
  type ObligorContact,
} from '../cases/case-type.js';
import type { Case } from '../cases/case.entity.js';
import { type Actor, Cases, type Change } from '../cases/cases.service.js';
import type { Duty } from '../cases/duties/duty.entity.js';
import type { FactSet } from '../cases/duties/fact-set.js';
import { loadObligors } from '../cases/duties/obligors.js';
import type { Obligor } from '../cases/duties/third-person.js';
import type { Staff } from '../platform/auth/staff.js';
import { Database } from '../platform/database/database.js';
import { NotFoundError } from '../platform/errors/domain-error.js';
import { OnEvent } from '../platform/events/events.service.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import { refuseIfDisposed } from './disposal.entity.js';
import { loadFacts } from './duties/facts.js';
import { SpillAddressee } from './duties/spill-addressee.service.js';
import { findGroup, loadLinked, markGroupStale } from './linking/group.js';
import { loadOnset, refuseIfTooEarly } from './onset.js';
import { readPastTime } from './past-time.js';
import { Spill } from './spill.entity.js';
import { summarizeSpill } from './summaries/summarize-spill.js';

interface LoadedSpill {
  spill: Spill;
  change: (changes: Partial<Spill>) => Promise<void>;
  /** Reads a field as a time that has passed. */
  moment: (field: string, typed: string | undefined) => Date | undefined;
  /** As `moment`, for what cannot have come before the spill. */
  momentSince: (field: string, typed: string | undefined) => Promise<Date | undefined>;
}
export type SpillCase = LockedCase<LoadedSpill>;

@Injectable()
export class SpillCases extends CaseType<LoadedSpill> {
  readonly kind = 'spill';
  /** A change to a spill may be news for the departments, which nothing may hold up. */
  override readonly defersDuties = true;

  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly rulebook: Rulebook,
    private readonly addressees: SpillAddressee,
  ) {
    super();
  }

  async find(reference: string, staff: Pick<Staff, 'towns'>, manager = this.database.manager) {
    await this.cases.find(this.kind, reference, staff, manager);
    return requireSpill(manager, reference);
  }

  work<Result>(reference: string, actor: Actor, change: Change<LoadedSpill, Result>) {
    return this.cases.change(this, reference, actor, change);
  }

  async load({ manager, id, town, now }: CaseFile): Promise<LoadedSpill> {
    const spill = await requireSpill(manager, id);
    const { calendar } = this.rulebook.get(town);
    return {
      spill,
      change: async (changes) => {
        await manager.update(Spill, id, changes);
        Object.assign(spill, changes);
      },
      moment: (field, typed) => readPastTime(field, typed, calendar, { at: now }),
      momentSince: async (field, typed) => {
        const at = readPastTime(field, typed, calendar, { at: now });
        if (at) refuseIfTooEarly(field, at, await loadOnset({ manager, id }), calendar);
        return at;
      },
    };
  }

  async facts({ manager, id, town }: CaseFile): Promise<FactSet[]> {
    const spill = await manager.findOneBy(Spill, { reference: id, imported: false });
    return spill ? [{ facts: await loadFacts(manager, spill, this.rulebook.get(town)) }] : [];
  }

  override sharingFacts({ manager, id }: CaseFile): Promise<string[]> {
    return findGroup(manager, id);
  }

  async addressee(file: CaseFile): Promise<ObligorContact | null> {
    const found = await this.addressees.of(file, await requireSpill(file.manager, file.id));
    return found?.addressee ?? null;
  }

  async obligors(duties: Duty[]): Promise<Map<Duty, Obligor[]>> {
    const { manager } = this.database;
    const rows = await manager.find(Spill, {
      where: { reference: In(duties.map(({ caseId }) => caseId)) },
      select: { reference: true, partyId: true, facilityId: true, facilityName: true },
    });
    const spills = new Map(rows.map((spill) => [spill.reference, spill]));
    const owing = await loadObligors(manager, duties, ({ caseId, rule }) => {
      const { partyId, facilityId } = spills.get(caseId) ?? {};
      // A record is kept by the site, which may not be the responsible party's own.
      const id = rule.kind === 'retention' ? (facilityId ?? partyId) : partyId;
      return id ? [id] : [];
    });
    for (const [{ caseId }, parties] of owing) {
      const name = spills.get(caseId)?.facilityName;
      if (name && parties.length === 0) parties.push({ name });
    }
    return owing;
  }

  async documents({ id, town }: Case): Promise<CaseDocuments> {
    const { manager } = this.database;
    const spill = await requireSpill(manager, id);
    const group = spill.linkedTo ? [spill.linkedTo] : await findGroup(manager, spill.reference);
    const linked = group.filter((other) => other !== id).sort();
    return { linked, ...(await summarizeSpill(manager, spill, this.rulebook.get(town))) };
  }

  /** The last department's answer meets the duty to notify them all. */
  @OnEvent(DepartmentAnswered)
  async noteAnswer({ file }: DepartmentAnswered): Promise<void> {
    await markGroupStale(file);
  }
}

async function requireSpill(manager: EntityManager, reference: string): Promise<Spill> {
  const spill = await manager.findOneBy(Spill, { reference });
  if (spill) return spill;
  await refuseIfDisposed(manager, { reference });
  throw new NotFoundError(`No spill has the reference ${reference}.`);
}

/** It and its linked reports, all locked. */
export async function withLinkedReports(main: SpillCase): Promise<SpillCase[]> {
  const all = [main];
  for (const { reference } of await loadLinked(main.file.manager, main.file.id))
    all.push(await main.alongside(reference));
  return all;
}
