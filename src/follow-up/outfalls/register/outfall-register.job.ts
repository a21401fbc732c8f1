import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { isDeepStrictEqual } from 'node:util';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { pagesOf } from '../../../platform/database/pages.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { idKey } from '../../../town/drains/node-ids.js';
import { toOutlet } from '../../../town/drains/outlets.js';
import { Layer } from '../../../town/maps/layers/layer.entity.js';
import type { TownMap } from '../../../town/maps/town-map.js';
import { TownMaps } from '../../../town/maps/town-maps.job.js';
import type { MapFeature } from '../../../town/places/map-feature.js';
import { forEachPaced } from '../../../town/places/pace.js';
import type { Town } from '../../../town/rulebook/town.js';
import { mergeImported, readLayerColumns } from './layer-columns.js';
import { matchOutfalls } from './match.js';
import { Outfall, type TownOutfall } from './outfall.entity.js';

/** The embedded database does one thing at a time, and a report must not wait behind a layer. */
const PAGE = 200;
const COLUMNS = `
  SELECT seq, name, latitude, longitude, columns FROM features
  WHERE layer_id = $1 AND seq > $2 AND in_service ORDER BY seq LIMIT ${PAGE}`;

type Mapped = Pick<MapFeature, 'name' | 'latitude' | 'longitude'>;
type Row = Mapped & { seq: number; columns: Record<string, string> };
const identify = ({ name, latitude, longitude }: Mapped) =>
  JSON.stringify([name, latitude, longitude]);

/** Keeps a row for every outfall that a town's map has or had. */
@Injectable()
export class OutfallRegister extends BackgroundJob {
  readonly intervalMs = 2000;
  /** The version of each town's map that its rows agree with. */
  private readonly versions = new Map<string, string | null>();

  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** By the town's id for it, by its position, or by Spillway's own id. */
  async find(town: Town, id: string): Promise<TownOutfall> {
    await this.maps.run();
    await this.run();
    const { manager } = this.database;
    const map = this.maps.current(town.id);
    const mapped = map?.network.findOutfall(id)?.outfall;
    const key = mapped && map.network.keyOf(mapped);
    let outfall = isUUID(id, 'loose')
      ? await manager.findOneBy(Outfall, { town: town.id, id })
      : null;
    if (key) outfall ??= await manager.findOneBy(Outfall, { town: town.id, key, onMap: true });
    if (!outfall) {
      const gone = await manager.findBy(Outfall, { town: town.id, onMap: false, demo: false });
      outfall = gone.find(({ name }) => name && idKey(name) === idKey(id)) ?? null;
    }
    if (!outfall) throw new NotFoundError('No outfall on the map has this id.');
    return { town, outfall };
  }

  protected async work(): Promise<void> {
    if (!this.database.isOpen) return;
    await this.each(this.directory.listTowns({ towns: null }), async (town) => {
      const map = this.maps.current(town.id);
      const version = map?.version ?? null;
      if (version === this.versions.get(town.id)) return;
      if (await this.follow(town, map)) this.versions.set(town.id, version);
    });
  }

  /** False if a newer layer is still to be read. Two processes that run this write the same rows. */
  private async follow(town: Town, map: TownMap | null): Promise<boolean> {
    const { manager } = this.database;
    const layers = await manager.findBy(Layer, { town: town.id, kind: 'outfall' });
    const layer =
      layers.find(({ live }) => live) ?? layers.find(({ demo }) => demo && !this.directory.isLive);
    if (layer && !map) return false;
    const features = map?.layers.outfall?.features ?? [];
    const columns = layer && features.length > 0 ? await this.readColumns(layer) : null;
    if (map && map !== (await this.maps.currentIfLatest(town.id, manager))) return false;

    const demo = layer?.demo ?? false;
    const known = await manager.find(Outfall, { where: { town: town.id }, order: { id: 'ASC' } });
    const matches = await matchOutfalls(
      known.filter((it) => it.demo === demo),
      features,
    );
    const today = town.calendar.dateOf(this.clock.now());
    const rows = new Map(
      known.map((it) => [it.id, { ...described(it), onMap: false, key: it.id }]),
    );
    let seq = 0;
    await forEachPaced(features, (feature) => {
      seq += 1;
      const earlier = matches.get(feature);
      const id = earlier?.id ?? toUuid(`${layer?.id ?? ''} ${seq}`);
      const { name, street, latitude, longitude } = feature;
      const read = readLayerColumns(columns?.get(identify(feature)) ?? {}, today);
      rows.set(id, {
        ...{ id, town: town.id, demo, onMap: true, name, street, latitude, longitude },
        key: map?.network.keyOf(feature) ?? id,
        waterBody: toOutlet(feature, map?.layers ?? {}).waterBody,
        imported: mergeImported(earlier?.imported ?? {}, read),
      });
    });
    for (const it of known)
      if (isDeepStrictEqual(described(it), rows.get(it.id))) rows.delete(it.id);
    const changed = [...rows.values()];
    for (let at = 0; at < changed.length; at += PAGE) {
      await manager.upsert(Outfall, changed.slice(at, at + PAGE), ['id']);
    }
    return true;
  }

  private async readColumns({ id }: Layer) {
    const columns = new Map<string, Row['columns']>();
    const pages = pagesOf<Row>((last) =>
      this.database.manager.query(COLUMNS, [id, last?.seq ?? -1]),
    );
    for await (const page of pages) for (const row of page) columns.set(identify(row), row.columns);
    return columns;
  }
}

/** All but what staff set, which a layer never writes. */
function described(outfall: Outfall): Omit<Outfall, 'rank' | 'rankReason'> {
  const { id, town, demo, onMap, key, name, street, waterBody, latitude, longitude } = outfall;
  return {
    id,
    town,
    demo,
    onMap,
    key,
    name,
    street,
    waterBody,
    latitude,
    longitude,
    imported: outfall.imported,
  };
}

const toUuid = (seed: string) =>
  sha256(seed).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
