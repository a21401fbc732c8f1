import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { sha256 } from '../../platform/text/secrets.js';
import { Directory } from '../directory/directory.service.js';
import type { Surroundings } from '../drains/wording.js';
import { FeatureIndex, type TownLayers } from '../places/feature-index.js';
import type { MapFeature } from '../places/map-feature.js';
import { Layer } from './layers/layer.entity.js';
import { lookAround, type Placed } from './look-around.js';
import { buildTownMap, type TownMap } from './town-map.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { WaterNamesWanted } from '../directory/directory.events.js';
import { listMappedWaters } from './list-waters.js';

/** The embedded database does one thing at a time, and a report must not wait behind a layer. */
const PAGE = `
  SELECT seq, name, street, water_body AS "waterBody", latitude, longitude, lines, area, details
  FROM features WHERE layer_id = $1 AND seq > $2 AND in_service ORDER BY seq LIMIT 500`;

type Row = MapFeature & { seq: number };

/** A city has a quarter of a million features, and most have no details. */
const NO_DETAILS = Object.freeze({});

function toFeature(row: Row): MapFeature {
  const { name, street, waterBody, latitude, longitude, lines, area } = row;
  const details = Object.keys(row.details).length > 0 ? row.details : NO_DETAILS;
  return { name, street, waterBody, latitude, longitude, lines, area, details };
}

/** Keeps each town's map in memory, and in line with what has been imported on any instance. */
@Injectable()
export class TownMaps extends BackgroundJob {
  readonly intervalMs = 2000;
  override readonly runsAtStart = true;
  private readonly maps = new Map<string, TownMap>();
  private readonly invented = new WeakSet<TownMap>();
  /** By layer id, so that replacing one layer does not read the others again. */
  private readonly indexes = new Map<string, FeatureIndex>();

  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {
    super();
  }

  /** Never waits. Null where the town has had no layers, or they are still being read after a start. */
  current(town: string): TownMap | null {
    const map = this.maps.get(town);
    // From the moment of going live, and not only from the next look at the layers.
    return !map || (this.invented.has(map) && this.directory.isLive) ? null : map;
  }

  require(town: string): TownMap {
    const map = this.current(town);
    if (!map) throw new NotFoundError('The town has no map layers, or they are still being read.');
    return map;
  }

  /** With every layer that has been imported so far. Nothing on the way to an alert calls this. */
  async latest(town: string): Promise<TownMap | null> {
    await this.run();
    return this.current(town);
  }

  /** As `current`, but null while a newer layer is still to be read. */
  async currentIfLatest(town: string, manager: EntityManager): Promise<TownMap | null> {
    const live = (await this.listInUse(manager)).filter((layer) => layer.town === town);
    const map = this.current(town);
    return map?.version === versionOf(live) ? map : null;
  }

  /** Never waits or throws: an alert goes out without what cannot be worked out. */
  lookAround(spill: Placed & { town: string }): Surroundings {
    try {
      return lookAround(this.current(spill.town), spill);
    } catch (error) {
      this.log.error('The nearest drains could not be looked up', error, { town: spill.town });
      return lookAround(null, spill);
    }
  }

  @OnEvent(WaterNamesWanted)
  async nameWaters(wanted: WaterNamesWanted): Promise<void> {
    wanted.names = listMappedWaters(await this.latest(wanted.town));
  }

  protected async work(): Promise<void> {
    if (!this.database.isOpen) return;
    const live = await this.listInUse();
    const towns = new Set([...this.maps.keys(), ...live.map(({ town }) => town)]);
    await this.each([...towns], async (town) => {
      const layers = live.filter((layer) => layer.town === town);
      const version = versionOf(layers);
      // A town whose last layer is removed gets an empty map, so that its spills lose the old drains.
      if (version !== this.current(town)?.version) await this.load(town, version, layers);
    });
    for (const id of this.indexes.keys()) {
      if (!live.some((layer) => layer.id === id)) this.indexes.delete(id);
    }
  }

  private async listInUse(manager = this.database.manager): Promise<Layer[]> {
    const found = await manager.find(Layer, {
      select: { id: true, town: true, kind: true, demo: true },
      where: this.directory.isLive ? { live: true } : [{ live: true }, { demo: true }],
      order: { id: 'ASC' },
    });
    const mapped = new Set(found.flatMap(({ town, demo }) => (demo ? [] : town)));
    return found.filter(({ town, demo }) => !demo || !mapped.has(town));
  }

  private async load(town: string, version: string, live: Layer[]): Promise<void> {
    const layers: TownLayers = {};
    let boundary = null;
    for (const { id, kind } of live) {
      if (kind === 'boundary') boundary = await this.database.manager.findOneBy(Layer, { id });
      else layers[kind] = this.indexes.get(id) ?? (await this.read(id));
    }
    // A layer that was replaced meanwhile has been losing its rows, and may be only a part.
    const still = (await this.listInUse()).filter((layer) => layer.town === town);
    if (versionOf(still) !== version) return void this.run();
    const map = await buildTownMap(version, boundary?.area ?? null, layers, this.current(town));
    if (live.some(({ demo }) => demo)) this.invented.add(map);
    this.maps.set(town, map);
  }

  private async read(layerId: string): Promise<FeatureIndex> {
    const features: MapFeature[] = [];
    for (let after: number | undefined = -1; after !== undefined;) {
      const page: Row[] = await this.database.manager.query(PAGE, [layerId, after]);
      features.push(...page.map(toFeature));
      after = page.at(-1)?.seq;
    }
    const index = await FeatureIndex.of(features);
    this.indexes.set(layerId, index);
    return index;
  }
}

function versionOf(layers: Pick<Layer, 'id'>[]): string {
  return sha256(layers.map(({ id }) => id).join()).slice(0, 16);
}
