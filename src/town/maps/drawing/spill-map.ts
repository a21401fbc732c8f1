import { type Start, traceSpot } from '../../drains/drains-to.js';
import { findManholes } from '../../drains/upstream.js';
import { SITE_NAMES } from '../../drains/wording.js';
import { WITHIN_FEET } from '../../places/nearby.js';
import type { TownMap } from '../town-map.js';
import { drawFlowMap, endsOf, type Marked } from './flow-map.view.js';
import { Frame } from './frame.js';

/** In pixels. At a phone's width, its names are still large enough to read. */
export const MAP_SIZE = 380;

/** `scene` has the basins to cover. `path` goes on to where the spill comes out. `gap` has no spill. */
export const SPILL_MAP_VIEWS = ['scene', 'path', 'gap'] as const;
export type SpillMapView = (typeof SPILL_MAP_VIEWS)[number];

export async function drawSpill(map: TownMap, spot: Start, view: SpillMapView) {
  const { network, layers } = map;
  if (view === 'gap') {
    const frame = Frame.around([spot], 400, MAP_SIZE * 2);
    const named = (['outfall', 'manhole'] as const).flatMap((kind) =>
      (layers[kind]?.within(frame.box) ?? []).map((it) => ({ kind, spot: it, name: it.name })),
    );
    const reaches = network.index.within(frame.box);
    return drawFlowMap(map, frame, reaches, [{ kind: 'stop', spot, name: 'Here' }, ...named]);
  }
  const traces = traceSpot(network, spot);
  const reaches = [...new Set(traces.flatMap((trace) => trace.reaches))];
  const basins = (layers['catch-basin']?.near(spot, WITHIN_FEET['catch-basin']) ?? [])
    .slice(0, 3)
    .map(({ feature }) => feature);
  const ends = traces.flatMap(({ outfalls, deadEnds }): Marked[] => [
    ...outfalls.flatMap(({ id, spot: at }) =>
      at ? { kind: 'outfall' as const, spot: at, name: id ? `Outfall ${id}` : 'Outlet' } : [],
    ),
    ...deadEnds.map((end) => ({
      kind: 'stop' as const,
      spot: end.spot,
      name: 'Not mapped beyond',
    })),
  ]);
  const frame =
    view === 'scene'
      ? Frame.around([spot, ...basins], 600, MAP_SIZE)
      : Frame.around([spot, ...endsOf(reaches), ...ends.map((end) => end.spot)], 1600, MAP_SIZE);
  const marks: Marked[] = [
    { kind: 'spill', spot, name: 'Spill' },
    ...new Map(ends.map((end) => [JSON.stringify(end.spot), end])).values(),
    ...(view === 'scene' ? basins : []).map((it): Marked => ({
      kind: 'cover',
      spot: it,
      name: it.name,
    })),
    ...(layers.site?.within(frame.box) ?? []).map((it): Marked => ({
      kind: 'site',
      spot: it,
      name: it.name ?? SITE_NAMES[it.details.use ?? 'other'],
    })),
    ...(await findManholes(network, reaches)).map((it): Marked => ({
      kind: 'manhole',
      spot: it,
      name: it.name,
    })),
  ];
  return drawFlowMap(map, frame, reaches, marks);
}
