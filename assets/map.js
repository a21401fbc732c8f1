import * as L from './leaflet/leaflet-src.esm.js';
import { drawLayers } from './map.layers.js';

// Leaflet reads a string as HTML, and these are people's own words.
const element = (tag, textContent, more = {}) =>
  Object.assign(document.createElement(tag), { textContent, ...more });

function draw(holder) {
  const { points, tiles } = JSON.parse(holder.dataset.map);
  const map = L.map(holder, { maxZoom: 19, scrollWheelZoom: false });
  map.attributionControl.setPrefix(false);
  if (points.length === 0) map.fitWorld();
  else
    map.fitBounds(
      points.map(({ at }) => at),
      { padding: [30, 30], maxZoom: 17 },
    );
  L.control.scale({ metric: false }).addTo(map);
  if (tiles) {
    const attribution = element('span', tiles.credit).innerHTML;
    L.tileLayer(tiles.url, { attribution, referrerPolicy: 'origin' }).addTo(map);
  }
  for (const { at, label, page, urgent } of points) {
    const icon = L.divIcon({ className: urgent ? 'pin urgent' : 'pin', iconSize: [24, 24] });
    L.marker(at, { icon, title: label })
      .bindPopup(element('a', label, { href: page }))
      .addTo(map);
  }
  drawLayers(map, points.length === 0);
}

const holder = document.getElementById('map');
if (holder) draw(holder);
