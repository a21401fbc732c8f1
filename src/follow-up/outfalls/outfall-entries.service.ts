import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { type StrikeChange, struckAtAfter } from '../../cases/strikes/strikes.js';
import { isCaseworker, type Staff } from '../../platform/auth/staff.js';
import { isDateOnly } from '../../platform/calendar/spell.js';
import { ForbiddenError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { readPastTime } from '../../spills/past-time.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Investigation } from './investigation/investigation.entity.js';
import { CatchmentInvestigated, OutfallEntryMarked, OutfallRanked } from './outfall.events.js';
import { nameOutfall, Outfall, type TownOutfall } from './register/outfall.entity.js';
import { describeEntry, lockCase } from './screenings/screening-cases.service.js';
import type { InvestigationInput, RankInput } from './screenings/screening.dto.js';
import { Screening } from './screenings/screening.entity.js';

/** What staff decide about an outfall at a desk. */
@Injectable()
export class OutfallEntries {
  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
  ) {}

  rank({ town, outfall }: TownOutfall, input: RankInput, by: string) {
    const { reason } = input;
    const ranked = { rank: input.rank ?? null, rankReason: input.rank ? reason : null };
    return this.ledger.withTown(town.id, async (file) => {
      const was = await file.manager.findOneByOrFail(Outfall, { id: outfall.id });
      if (was.rank !== ranked.rank || was.rankReason !== ranked.rankReason) {
        await file.manager.update(Outfall, outfall.id, ranked);
        file.record(
          OutfallRanked,
          { outfall: nameOutfall(outfall), rank: ranked.rank },
          { reason, by },
        );
      }
      return ranked;
    });
  }

  finish({ town, outfall }: TownOutfall, { at: typed, notes }: InvestigationInput, by: string) {
    const { calendar } = town;
    return this.ledger.withTown(town.id, async (file) => {
      const { manager, now } = file;
      const given = readPastTime('at', typed, calendar, { at: now }) ?? now;
      // A date alone takes in that day's own checks.
      const dayEnd = calendar.endOf(calendar.dateOf(given)).getTime() - 60_000;
      const isDay = typed && isDateOnly(given, calendar.timeZone);
      const at = isDay ? new Date(Math.min(dayEnd, now.getTime())) : given;
      const practice = await this.directory.inPractice(manager);
      const row = { id: randomUUID(), town: town.id, practice, outfallId: outfall.id, at, notes };
      await manager.insert(Investigation, { ...row, enteredBy: by });
      file.record(CatchmentInvestigated, describeEntry(outfall, row), { notes, by });
      return { id: row.id, at };
    });
  }

  /** Strikes out a screening or the end of an investigation, or puts one back. Its case stays. */
  mark(
    { town, outfall }: TownOutfall,
    id: string,
    change: StrikeChange,
    reason: string,
    staff: Staff,
  ) {
    return this.ledger.withTown(town.id, async (file, transaction) => {
      const { manager, now } = file;
      const query = { where: { id, outfallId: outfall.id }, withDeleted: true };
      const entry =
        isUUID(id, 'loose') &&
        ((await manager.findOne(Screening, query)) ??
          (await manager.findOne(Investigation, query)));
      if (!entry) throw new NotFoundError('This outfall has no such entry.');
      const isScreening = entry instanceof Screening;
      if (!isScreening && !isCaseworker(staff)) {
        throw new ForbiddenError(`The ${staff.role} role may not change an investigation.`);
      }
      const struckAt = struckAtAfter(change, entry, now);
      await manager.update(isScreening ? Screening : Investigation, id, { struckAt });
      const spill = isScreening ? entry.spill : null;
      for (const chain of [file, await lockCase(transaction, spill)]) {
        chain?.record(OutfallEntryMarked[change], describeEntry(outfall, entry), {
          reason,
          by: staff.name,
        });
      }
      return { id, struck: struckAt !== null, spill };
    });
  }
}
