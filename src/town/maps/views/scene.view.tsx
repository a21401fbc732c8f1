import { sha256 } from '../../../platform/text/secrets.js';
import { outletInBrief, type Surroundings } from '../../drains/wording.js';
import { markedPlaceIn } from '../../places/descriptions/place-in.js';
import { Mark, type SymbolKind } from '../drawing/parts.view.js';
import { MAP_SIZE, type SpillMapView } from '../drawing/spill-map.js';
import type { Placed } from '../look-around.js';

type Scene = Placed & Surroundings & { location: string | null };

export const staffMapPath = (town: string) => `/staff/maps/${town}/spill.svg`;

/** The spill's maps, each drawn at `path`. The page needs the `scene` style. */
export function SceneMaps({ scene, path, lazy }: { scene: Scene; path: string; lazy?: boolean }) {
  const { latitude, longitude, nearby, drainsTo } = scene;
  if (!nearby || latitude === null || longitude === null) return null;
  const version = sha256(JSON.stringify([nearby, drainsTo])).slice(0, 8);
  const picture = (view: SpillMapView, caption: string, alt: string) => {
    const query = new URLSearchParams({
      latitude: String(latitude),
      longitude: String(longitude),
      view,
      version,
    });
    if (scene.placement?.precision) query.set('precision', scene.placement.precision);
    const src = `${path}?${query.toString()}`;
    return (
      <figure>
        <figcaption>{caption}</figcaption>
        <img
          {...{ src, alt }}
          width={MAP_SIZE}
          height={MAP_SIZE}
          loading={lazy ? 'lazy' : undefined}
        />
      </figure>
    );
  };
  const { outfalls = [], pipes = [], complete = true } = drainsTo ?? {};
  const hasOutlet = outfalls.some((outfall) => outfall.latitude !== undefined);
  const hasPath = pipes.length > 0 || outfalls.some(({ feet }) => feet !== null);
  const hasBasins = Boolean(nearby.catchBasins?.length);
  return (
    <div class="scene">
      {picture(
        'scene',
        hasBasins ? 'The spill and the basins to cover' : 'The spill',
        'Map of the streets around the spill.',
      )}
      {(hasOutlet || hasPath) &&
        picture(
          'path',
          hasOutlet ? 'Where it comes out' : 'As far as the pipes are mapped',
          `Map of its way through the drains. ${outletInBrief(scene) ?? ''}.`,
        )}
      <MapKey
        items={[
          ['spill', 'Spill'],
          hasBasins && ['cover', 'Basin to cover'],
          hasPath && ['arrow', drainsTo?.assumed ? 'Flow (dotted where assumed)' : 'Flow'],
          hasPath && ['manhole', 'Manhole'],
          hasOutlet && ['outfall', 'Outfall'],
          hasPath && !complete && ['stop', 'The map runs out'],
          Boolean(nearby.sites) && ['site', 'Sensitive site'],
        ]}
      />
    </div>
  );
}

export function MapKey({ items }: { items: ([SymbolKind, string] | false)[] }) {
  return (
    <ul class="key" aria-label="Map key">
      {items.map(
        (item) =>
          item && (
            <li>
              <svg width="22" height="22" aria-hidden="true">
                <Mark kind={item[0]} at={[11, 11]} />
              </svg>
              {item[1]}
            </li>
          ),
      )}
    </ul>
  );
}

/** Google's documented address, which a phone opens in its own maps app. Only a tap sends anything. */
const directionsTo = (destination: string) =>
  `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination }).toString()}`;

/** With no position, the link hands over the place as it was reported, and says so. */
export function Directions({
  scene,
  townName,
  look = '',
}: {
  scene: Scene;
  townName: string;
  look?: string;
}) {
  const link = (destination: string, words: string) => (
    <a
      class={`button secondary ${look}`}
      href={directionsTo(destination)}
      target="_blank"
      rel="noreferrer"
    >
      {words}
    </a>
  );
  if (scene.latitude === null || scene.longitude === null) {
    const place = markedPlaceIn(scene.location?.slice(0, 300) ?? '');
    return place ? link(`${place}, ${townName}`, 'Look up the reported place') : null;
  }
  return (
    <>
      {link(`${scene.latitude},${scene.longitude}`, 'Directions to the spill')}
      {scene.drainsTo?.outfalls
        .slice(0, 2)
        .map(({ id, latitude, longitude }) =>
          latitude === undefined
            ? null
            : link(
                `${latitude},${longitude ?? ''}`,
                `Directions to ${id ? `outfall ${id}` : 'the outlet'}`,
              ),
        )}
    </>
  );
}
