import { placementInDoubt } from '../../alerts/content/placement-wording.js';
import { nearbyInBrief } from '../../town/drains/wording.js';
import { Directions, SceneMaps, staffMapPath } from '../../town/maps/views/scene.view.js';
import { spillPage } from '../spill.entity.js';
import type { Card } from './board.service.js';
import { SheetLink } from './sheet.page.js';

/** Folded, so that a busy board still shows every spill's departments. */
export function CardMap({ card: { spill, incident, town } }: { card: Card }) {
  const { content } = incident;
  const doubt = placementInDoubt(content);
  const isPlaced = content.latitude !== null;
  if (!isPlaced && !doubt) return null;
  const inBrief = nearbyInBrief(content).join('. ');
  return (
    <div id={`map-${spill.reference}`} data-part>
      {doubt && (
        <p>
          <strong>{doubt}.</strong>{' '}
          <a href={spillPage(spill.reference)} target="_blank">
            Set the pin on the case
          </a>
        </p>
      )}
      {inBrief && <p>{inBrief}.</p>}
      {isPlaced && (
        <details>
          <summary>{content.nearby ? 'Map and directions' : 'Directions'}</summary>
          <SceneMaps scene={content} path={staffMapPath(town.id)} lazy />
          <p class="directions">
            <Directions scene={content} townName={town.name} look="small" />
            <SheetLink reference={spill.reference} />
          </p>
        </details>
      )}
    </div>
  );
}
