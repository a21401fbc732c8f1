import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import type { Incident } from '../../alerts/incident.entity.js';
import { Incidents } from '../../alerts/incidents.service.js';
import { standDownReports } from '../../alerts/rules/linked-reports.js';
import { alertAgain } from '../../alerts/rules/stand-down.js';
import type { Staff } from '../../platform/auth/staff.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { spellList } from '../../platform/text/plain-text.js';
import { findGroup } from '../linking/group.js';
import { type SpillCase, SpillCases } from '../spill-cases.service.js';
import { Spill } from '../spill.entity.js';
import { Revisions } from './revisions.service.js';

export const MOST_STOOD_DOWN_AT_ONCE = 200;
export const SCOPES = ['report', 'spill'] as const;

interface Order {
  reason: string;
  /** Left out, it is the whole spill for a main spill, and only the report for one linked to it. */
  scope?: (typeof SCOPES)[number];
  seen: string[];
}

/** Stands in a form for what was on the screen, to notice if grave news has come since. */
export const stampIncident = ({ caseId, urgentRevision }: Incident) =>
  `${caseId}@${urgentRevision}`;

@Injectable()
export class StandDowns {
  constructor(
    private readonly ledger: Ledger,
    private readonly cases: SpillCases,
    private readonly incidents: Incidents,
    private readonly revisions: Revisions,
  ) {}

  /** All of them or none. Returns the references that were not already stood down. */
  order(references: string[], staff: Staff, { reason, scope, seen }: Order): Promise<string[]> {
    return this.ledger.transaction(async ({ manager, lockAll }) => {
      const groups = new Map<string, string[]>();
      const chosen = new Set<string>();
      for (const reference of references) {
        const spill = await this.cases.find(reference, staff, manager);
        const group = await findGroup(manager, spill.reference);
        groups.set(spill.linkedTo ?? reference, group);
        const isWhole = scope ? scope === 'spill' : !spill.linkedTo;
        for (const it of isWhole ? group : [reference]) chosen.add(it);
      }

      const files = await lockAll([...groups.values()].flat());
      const stoodDown = await this.incidents.changeAll(files, (incidents) => {
        const active = incidents.filter(
          ({ file, incident }) => chosen.has(file.id) && !incident.standDown,
        );
        refuseIfUnseen(
          active.map(({ incident }) => incident),
          seen,
        );
        for (const members of groups.values()) {
          const group = members.flatMap((id) => incidents.filter(({ file }) => file.id === id));
          standDownReports(
            group,
            group.filter((it) => active.includes(it)),
            staff.name,
            reason,
          );
        }
        return active.map(({ file }) => file.id);
      });
      const these = { reference: In(stoodDown), stoodDownAt: IsNull() };
      await manager.update(Spill, these, { stoodDownAt: files[0]?.now });
      return stoodDown;
    });
  }

  /** Returns false if its departments are already being paged, or have answered. */
  async takeBack({ transaction, file, spill, by }: SpillCase, reason: string): Promise<boolean> {
    const alerted = await this.incidents.change(file, (state) => alertAgain(state, by, reason));
    if (alerted) await this.revisions.reactivate(transaction, spill, reason);
    return alerted ?? false;
  }
}

function refuseIfUnseen(incidents: Incident[], seen: string[]): void {
  const newer = incidents.filter(
    (it) =>
      seen.some((stamp) => stamp.startsWith(`${it.caseId}@`)) && !seen.includes(stampIncident(it)),
  );
  if (newer.length === 0) return;
  const which = spellList(newer.map(({ caseId }) => caseId));
  throw new ConflictError(
    `There is newer news of ${which}, so nothing was stood down. Read it, then try again.`,
  );
}
