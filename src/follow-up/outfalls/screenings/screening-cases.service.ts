import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { Incident } from '../../../alerts/incident.entity.js';
import { isQuiet } from '../../../alerts/rules/changes.js';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import type { LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { capitalized, withFullStop } from '../../../platform/text/plain-text.js';
import { spellReadings } from '../../../spills/entries/sample.js';
import { Reports } from '../../../spills/reports/reports.service.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Screened, spellScreenedAt } from '../outfall.events.js';
import { nameOutfall, type Outfall, type TownOutfall } from '../register/outfall.entity.js';
import { loadRemovals } from '../removals.js';
import { Screening, ScreeningPhoto } from './screening.entity.js';

export const describeEntry = (
  outfall: Outfall,
  entry: { id: string; at: Date; manhole?: string | null },
) => ({
  id: entry.id,
  at: entry.at,
  outfall: nameOutfall(outfall),
  manhole: entry.manhole,
});

/** Puts a screening on a case. The caller holds the town's chain, so an outfall gets one case at a time. */
@Injectable()
export class ScreeningCases {
  constructor(
    private readonly reports: Reports,
    private readonly attachments: Attachments,
  ) {}

  /** Sets its `spill`. Staff who ask for the departments always get a report that pages them. */
  async put(
    transaction: LedgerTransaction,
    place: TownOutfall,
    screening: Screening,
    alert = false,
  ) {
    const { manager } = transaction;
    const { sample, notes, enteredBy: by } = screening;
    let spill = alert ? null : await findOpenCase(manager, screening);
    // A clear manhole is evidence in a case that is open, and a clear outfall is not.
    if (!alert && !sample.likelySewage && !(spill && screening.manhole)) return;
    spill ??= await this.open(transaction, place, screening, alert);
    screening.spill = spill;
    await manager.update(Screening, screening.id, { spill });
    const file = await transaction.lock(spill);
    file.record(Screened, { ...describeEntry(place.outfall, screening), sample }, { notes, by });
    await this.copyPhotos(file, screening);
  }

  async copyPhotos(file: CaseFile, { id }: Screening): Promise<void> {
    const photos = await file.manager.find(ScreeningPhoto, {
      select: { id: true, name: true, type: true, original: true, shown: true },
      where: { screeningId: id },
    });
    for (const { name, type, original, shown } of photos) {
      await this.attachments.add(file, { name, type, original, shown }, null);
    }
  }

  private async open(
    transaction: LedgerTransaction,
    { town, outfall }: TownOutfall,
    screening: Screening,
    alert: boolean,
  ) {
    const { sample, notes, manhole, at, enteredBy } = screening;
    const { latitude, longitude, street, waterBody } = outfall;
    const where = capitalized(spellScreenedAt({ outfall: nameOutfall(outfall), manhole }));
    // The classifier would take a reading of ammonia or chlorine for a release of it.
    const { odor, color, floatables, sewageSeen } = sample;
    const seen = spellReadings({ odor, color, floatables, sewageSeen });
    const said = ['Found by screening', seen, alert ? notes : null];
    const report = await this.reports.takeOne(transaction, town, {
      quiet: !alert,
      isFound: true,
      channel: 'in_person',
      role: 'witness',
      enteredBy,
      receivedAt: at,
      location: [where, street, waterBody].filter(Boolean).join(', '),
      ...{ latitude, longitude },
      material: sample.likelySewage ? 'Sewage' : null,
      description: said.flatMap((words) => (words ? withFullStop(words) : [])).join(' '),
      stillFlowing: sample.flowing,
      reachedDrain: true,
    });
    return report.reference;
  }
}

/** Sewage that is seen after a removal is a new discharge, even while the old case is being wound up. */
async function findOpenCase(manager: EntityManager, { town, practice, outfallId, at }: Screening) {
  const earlier = await manager.find(Screening, {
    where: { outfallId, practice, spill: Not(IsNull()) },
    order: { at: 'DESC' },
  });
  const removals = await loadRemovals(manager, town, practice);
  for (const reference of new Set(earlier.flatMap(({ spill }) => spill ?? []))) {
    const own = await manager.findOneBy(Spill, { reference });
    const main = own?.linkedTo ? await manager.findOneBy(Spill, { reference: own.linkedTo }) : own;
    if (!main || main.closedAt || main.stoodDownAt) continue;
    if (!removals.some((it) => it.reference === main.reference && it.at <= at))
      return main.reference;
  }
  return null;
}

/** Whether it is on a case that has paged nobody, or on none. */
export async function hasPagedNobody(manager: EntityManager, { spill }: Screening) {
  const incident = spill === null ? null : await manager.findOneBy(Incident, { caseId: spill });
  return spill === null || (incident !== null && isQuiet(incident));
}

/** Null once the case has been disposed of, when nothing more may be put on it. */
export async function lockCase(transaction: LedgerTransaction, reference: string | null) {
  const isOnFile = reference && (await transaction.manager.existsBy(Spill, { reference }));
  return isOnFile ? transaction.lock(reference) : null;
}
