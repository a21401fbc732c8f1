import type { Network } from '../../../town/drains/network.js';
import { idKey } from '../../../town/drains/node-ids.js';
import { headOf, type Reach } from '../../../town/drains/reach.js';
import { spellSpot, type Spot } from '../../../town/places/geometry.js';
import type { MapFeature } from '../../../town/places/map-feature.js';
import { forEachPaced } from '../../../town/places/pace.js';
import type { Manhole } from './narrow.js';

export type PlacedManhole = Manhole & Spot & { street: string | null };

const ON_THE_PIPE_FEET = 5;
const STREET_FEET = 150;

/** Those at the upper ends of these reaches, in the same order. */
export async function placeManholes({ layers }: Network, reaches: Reach[]) {
  const nodes = new Map<MapFeature, number>();
  const uses = new Map<string, number>();
  await forEachPaced(reaches, (reach) => {
    const manhole = layers.manhole?.near(headOf(reach), ON_THE_PIPE_FEET)[0]?.feature;
    if (!manhole || nodes.has(manhole)) return;
    nodes.set(manhole, reach.from);
    const id = idKey(manhole.name ?? '');
    uses.set(id, (uses.get(id) ?? 0) + 1);
  });
  const placed: PlacedManhole[] = [];
  await forEachPaced(nodes, ([manhole, node]) => {
    const { name, latitude, longitude } = manhole;
    const isOwn = name && uses.get(idKey(name)) === 1;
    placed.push({
      key: isOwn ? name : `at ${spellSpot(manhole)}`,
      street:
        manhole.street ?? layers.street?.near(manhole, STREET_FEET)[0]?.feature.street ?? null,
      ...{ node, latitude, longitude },
    });
  });
  return placed;
}
