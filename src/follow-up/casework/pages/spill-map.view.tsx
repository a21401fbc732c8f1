import type { Settings } from '../../../platform/settings/settings.js';
import { type Spill, spillPage } from '../../../spills/spill.entity.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import { TownMap } from '../../../town/maps/views/map.view.js';

export function SpillMap({ spills, tiles }: { spills: Spill[]; tiles: Settings['tiles'] }) {
  const points = spills
    .filter(({ latitude }) => latitude !== null)
    .map((spill) => ({
      at: [spill.latitude, spill.longitude],
      label: `${spill.reference}: ${headline(spill)}`,
      page: spillPage(spill.reference),
      urgent: spill.urgent,
    }));
  const unplaced = spills.length - points.length;
  return (
    <>
      {points.length > 0 && <TownMap points={points} tiles={tiles} />}
      <p class="hint">
        {points.length > 0 && 'A diamond is an urgent spill, and a circle is not. '}
        {unplaced > 0 && `${unplaced} of these have no coordinates, and are not on the map. `}
      </p>
    </>
  );
}
