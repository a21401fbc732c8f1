import type { Settings } from '../../../platform/settings/settings.js';

export const MAP_STYLES = ['leaflet/leaflet', 'map'];
export const MAP_ASSETS = { scripts: ['map'], styles: MAP_STYLES };

/** For staff. The script adds their towns' layers. With no points, it shows the whole town. */
export function TownMap(map: { points: object[]; tiles: Settings['tiles'] }) {
  return <div id="map" class="map" role="region" aria-label="Map" data-map={JSON.stringify(map)} />;
}

/** A town's streets and water, which `createMap` in `basemap.js` fills. The page needs `MAP_STYLES`. */
export function BaseMap({ town = '', label = 'Map' }: { town?: string; label?: string }) {
  return <div class="map" role="region" aria-label={label} data-town={town} />;
}
