import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { Cases } from '../../../cases/cases.service.js';
import type { ReadFile } from '../../../platform/attachments/read-file.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { judgeSample } from '../../../spills/entries/sample.js';
import { readPastTime } from '../../../spills/past-time.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { idKey } from '../../../town/drains/node-ids.js';
import {
  pickNewResults,
  pickObserved,
  pickPosition,
  type ResultsInput,
  whenKept,
} from '../../field/field.dto.js';
import { Catchments } from '../catchments.service.js';
import { Screened, ScreeningResultsAdded } from '../outfall.events.js';
import type { TownOutfall } from '../register/outfall.entity.js';
import {
  describeEntry,
  hasPagedNobody,
  lockCase,
  ScreeningCases,
} from './screening-cases.service.js';
import type { ScreeningInput } from './screening.dto.js';
import { Screening, ScreeningPhoto } from './screening.entity.js';

@Injectable()
export class Screenings {
  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly catchments: Catchments,
    private readonly screeningCases: ScreeningCases,
    private readonly cases: Cases,
  ) {}

  /** An id that has come before adds only the photos that did not get through then, and an alert. */
  async add(
    place: TownOutfall,
    input: ScreeningInput & { manhole?: string },
    photos: ReadFile[],
    by: string,
  ) {
    const { town, outfall } = place;
    if (input.flowing === undefined)
      throw new FieldError('flowing', 'Say whether water is flowing.');
    const manhole = input.manhole ? await this.findManhole(place, input.manhole) : null;
    const screening = await this.ledger.withTown(town.id, async (file, transaction) => {
      const { manager, now } = file;
      const id = input.id ?? randomUUID();
      const earlier = await manager.findOne(Screening, { where: { id }, withDeleted: true });
      if (earlier) {
        if (earlier.outfallId !== outfall.id)
          throw new ConflictError('Another screening has this id.');
        await addPhotos(manager, earlier, photos);
        const caseFile = photos.length > 0 && (await lockCase(transaction, earlier.spill));
        if (caseFile) await this.screeningCases.copyPhotos(caseFile, earlier);
        if (input.alert && (await hasPagedNobody(manager, earlier)))
          await this.screeningCases.put(transaction, place, earlier, true);
        return earlier;
      }
      const added: Screening = {
        ...{ id, town: town.id, outfallId: outfall.id, manhole, ...pickPosition(input) },
        practice: await this.directory.inPractice(manager),
        at: readPastTime('at', input.at, town.calendar, { at: now }) ?? whenKept(input, now),
        sample: judgeSample(pickObserved(input), town.program),
        notes: input.notes ?? null,
        spill: null,
        enteredAt: now,
        enteredBy: by,
      };
      await manager.insert(Screening, added);
      await addPhotos(manager, added, photos);
      const { sample, notes } = added;
      file.record(Screened, { ...describeEntry(outfall, added), sample }, { notes, by });
      await this.screeningCases.put(transaction, place, added, input.alert);
      return added;
    });
    if (screening.spill) await this.cases.refresh(screening.spill);
    return screening;
  }

  /** The ledger keeps any result that one of these replaces. */
  async addResults(place: TownOutfall, id: string, input: ResultsInput, by: string) {
    const { town, outfall } = place;
    const screening = await this.ledger.withTown(town.id, async (file, transaction) => {
      const where = {
        id,
        outfallId: outfall.id,
        practice: await this.directory.inPractice(file.manager),
      };
      const found = isUUID(id, 'loose') && (await file.manager.findOneBy(Screening, where));
      if (!found) throw new NotFoundError('This outfall has no such screening.');
      const results = pickNewResults(input, found.sample);
      if (Object.keys(results).length === 0) return found;
      const wasSewage = found.sample.likelySewage;
      const sample = judgeSample({ ...pickObserved(found.sample), ...results }, town.program);
      found.sample = sample;
      await file.manager.update(Screening, id, { sample });
      for (const chain of [file, await lockCase(transaction, found.spill)]) {
        chain?.record(
          ScreeningResultsAdded,
          { ...describeEntry(outfall, found), results, sample },
          { by },
        );
      }
      if (sample.likelySewage && !wasSewage)
        await this.screeningCases.put(transaction, place, found);
      return found;
    });
    if (screening.spill) await this.cases.refresh(screening.spill);
    return screening;
  }

  private async findManhole({ town, outfall }: TownOutfall, typed: string): Promise<string> {
    const manholes = (await this.catchments.pipesAbove(town, outfall))?.placed ?? [];
    const found = manholes.find(({ key }) => idKey(key) === idKey(typed));
    if (!found) throw new FieldError('manhole', 'The map has no such manhole above this outfall.');
    return found.key;
  }
}

async function addPhotos(manager: EntityManager, { id, town }: Screening, photos: ReadFile[]) {
  for (const photo of photos) {
    const same = { screeningId: id, sha256: sha256(photo.original) };
    if (await manager.existsBy(ScreeningPhoto, same)) continue;
    await manager.insert(ScreeningPhoto, { ...photo, ...same, id: randomUUID(), town });
  }
}
