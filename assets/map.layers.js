import * as L from './leaflet/leaflet-src.esm.js';

const LOOKS = {
  'catch-basin': { label: 'Catch basin', radius: 4, color: '#fff', fillColor: '#3d4551' },
  outfall: { label: 'Outfall', radius: 7, color: '#00687d', fillColor: '#fff', weight: 3 },
};

async function get(path) {
  const response = await fetch(`/api/v1/${path}`, { headers: { Accept: 'application/json' } });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function markerOf({ kind, name, street, waterBody, latitude, longitude }) {
  const { label, ...look } = LOOKS[kind];
  // Leaflet reads a string as HTML.
  const popup = document.createElement('span');
  const title = `${label} ${name ?? ''}`.trim();
  popup.textContent = [title, street, waterBody && `to ${waterBody}`].filter(Boolean).join(', ');
  return L.circleMarker([latitude, longitude], { weight: 1, fillOpacity: 1, ...look }).bindPopup(
    popup,
  );
}

/** Draws the boundaries, and the drains in view. With `fit`, it also chooses the view. */
export async function drawLayers(map, fit) {
  const key = L.DomUtil.create('div', 'map-key');
  const control = Object.assign(L.control({ position: 'topright' }), { onAdd: () => key });
  const say = (...lines) => {
    key.textContent = lines.filter(Boolean).join('\n');
    control.addTo(map);
  };
  const fail = () => say('The drains could not be loaded.');
  const { layers } = await get('layers').catch(() => (fail(), { layers: [] }));
  if (layers.length === 0) return;

  const areas = layers.flatMap(({ area }) =>
    area ? { type: 'MultiPolygon', coordinates: area } : [],
  );
  const style = { color: '#54278f', weight: 2, dashArray: '6 4', fillOpacity: 0.04 };
  const outlines = L.geoJSON(areas, { style, interactive: false }).addTo(map);
  const drawn = L.featureGroup().addTo(map);
  let asked = 0;
  const refresh = async () => {
    const turn = ++asked;
    const view = map.getBounds();
    const query = new URLSearchParams({
      south: Math.max(-90, view.getSouth()),
      north: Math.min(90, view.getNorth()),
      west: Math.max(-180, view.getWest()),
      east: Math.min(180, view.getEast()),
    });
    const { drains, crowded } = await get(`layers/drains?${query}`);
    if (turn !== asked) return;
    // A popup moves the map to make room for itself, and must outlast that move.
    drawn.eachLayer((marker) => marker.isPopupOpen() || drawn.removeLayer(marker));
    for (const drain of drains) markerOf(drain).addTo(drawn);
    const has = (kind) => drains.some((drain) => drain.kind === kind);
    say(
      has('catch-basin') && '• Catch basin',
      has('outfall') && '○ Outfall',
      areas.length > 0 && '- - Town line',
      crowded && 'Zoom in for all drains',
    );
    if (!key.textContent) control.remove();
  };
  if (fit && areas.length > 0) map.fitBounds(outlines.getBounds(), { animate: false });
  await refresh().catch(fail);
  map.on('moveend', () => refresh().catch(fail));
  if (fit && areas.length === 0 && drawn.getLayers().length > 0) map.fitBounds(drawn.getBounds());
}
