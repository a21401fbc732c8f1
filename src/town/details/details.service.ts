import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { ConflictError, FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { noteChange } from '../../platform/ledger/changes.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { wasAsked } from '../../platform/web/edits.js';
import { wasSent } from '../../platform/web/fields.js';
import { Town } from '../rulebook/town.js';
import { ClosureInput, DetailsInput } from './details.dto.js';
import { DetailsChanged } from './details.events.js';
import { KnownDetails } from './known-details.job.js';
import { TownDetails } from './town-details.entity.js';
import { sha256 } from '../../platform/text/secrets.js';
import { describeChanges } from './describe-changes.js';
import { TownSeal } from './town-seal.entity.js';

type Change = (details: TownDetails, manager: EntityManager) => TownDetails | Promise<TownDetails>;

const UNCHANGED = {
  version: 0,
  displayName: null,
  seal: null,
  office: null,
  businessHours: null,
  publishOpen311: null,
};
const MOST_CLOSURES = 1000;
const STALE =
  'Someone else changed these details while you were editing. The form still holds what you ' +
  'typed. Check it, then send it again.';

@Injectable()
export class TownDetailsService {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly known: KnownDetails,
  ) {}

  async of({ id: town }: Town, manager = this.database.manager): Promise<TownDetails> {
    return (await manager.findOneBy(TownDetails, { town })) ?? { town, ...UNCHANGED, closures: [] };
  }

  save(town: Town, by: string, input: DetailsInput): Promise<void> {
    const { version, opens, closes } = input;
    if (closes <= opens)
      throw new FieldError('closes', 'The closing time must be after the opening time.');
    // What only repeats the town's file goes on following that file.
    const own = <Value>(value: Value, written: Value) =>
      isDeepStrictEqual(value, written) ? null : value;
    const { written } = town;
    const wanted = {
      businessHours: own({ opens, closes }, written.businessHours),
      ...(wasSent(input, 'displayName') && { displayName: input.displayName ?? null }),
      ...(wasSent(input, 'office') && { office: own(input.office, written.office) ?? null }),
      ...(wasAsked(input, 'publishOpen311') && {
        publishOpen311: own(input.publishOpen311 ?? false, written.publishOpen311),
      }),
    };
    return this.change(town, by, (details) => {
      const changed = { ...details, ...wanted };
      const isStale = version !== undefined && version !== String(details.version);
      if (isStale && !isDeepStrictEqual(changed, { ...details })) throw new ConflictError(STALE);
      return changed;
    });
  }

  addClosure(town: Town, by: string, { date, name }: ClosureInput): Promise<void> {
    return this.change(town, by, (details) => {
      const others = details.closures.filter((it) => it.date !== date);
      if (others.length >= MOST_CLOSURES)
        throw new FieldError('date', 'A town may list 1,000 days at most.');
      const closures = [...others, { date, ...(name && { name }) }];
      return { ...details, closures: closures.sort((a, b) => a.date.localeCompare(b.date)) };
    });
  }

  removeClosure(town: Town, by: string, date: string): Promise<void> {
    return this.change(town, by, (details) => ({
      ...details,
      closures: details.closures.filter((it) => it.date !== date),
    }));
  }

  setSeal(town: Town, by: string, image: Buffer | null): Promise<void> {
    return this.change(town, by, async (details, manager) => {
      if (image) await manager.upsert(TownSeal, { town: town.id, image }, ['town']);
      else await manager.delete(TownSeal, { town: town.id });
      return { ...details, seal: image && sha256(image) };
    });
  }

  async findSeal(town: string): Promise<Buffer> {
    const seal = await this.database.manager.findOneBy(TownSeal, { town });
    if (!seal) throw new NotFoundError('This town has no seal here.');
    return seal.image;
  }

  private async change(town: Town, by: string, change: Change) {
    const sentences = await this.ledger.withTown(town.id, async (file) => {
      const before = { ...(await this.of(town, file.manager)) };
      const { town: id, ...after } = await change(before, file.manager);
      // The first save is kept even so, because it marks the town as one that is being set up.
      if (before.version > 0 && isDeepStrictEqual({ town: id, ...after }, before)) return [];
      after.version++;
      await file.manager.upsert(TownDetails, { town: id, ...after }, ['town']);
      file.record(DetailsChanged, after, { by });
      return describeChanges(before, after);
    });
    noteChange(...sentences);
    await this.known.run();
  }
}
