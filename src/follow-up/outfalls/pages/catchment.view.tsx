import { CASEWORKERS, RESPONDERS } from '../../../platform/auth/staff.js';
import { spellList, spellNumber } from '../../../platform/text/plain-text.js';
import { Facts, Table } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Input } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import type { Reach } from '../../../town/drains/reach.js';
import { spellFeet } from '../../../town/drains/wording.js';
import { MapKey } from '../../../town/maps/views/scene.view.js';
import type { MapFeature } from '../../../town/places/map-feature.js';
import type { CatchmentView } from '../catchments.service.js';
import { listUnsettled } from '../outfall-status.js';
import type { OutfallView } from '../outfall-views.service.js';
import { outfallApi, outfallPage } from '../register/outfall.entity.js';
import { manholesPage } from './status.view.js';

export const MAP_SIZE = 480;
const MOST_NAMED = 200;
const MOST_TO_CHECK = 8;

const spellLength = (reaches: Reach[]) =>
  spellFeet(Math.round(reaches.reduce((sum, it) => sum + (it.pipe ? it.feet : 0), 0) / 10) * 10);

export function CatchmentSection({ view }: { view: OutfallView }) {
  const { outfall, catchment, trace, history } = view;
  const isNarrowed = Boolean(trace?.seen.size);
  return (
    <>
      <h2 id="trace">Its catchment</h2>
      {catchment && catchment.reaches.length + catchment.basins.length === 0 && (
        <p class="panel">
          No mapped pipe or basin leads here. See the{' '}
          <a href="/staff/gaps">gaps in the drain map</a>.
        </p>
      )}
      {catchment && (
        <div class="split">
          <div>
            {listUnsettled(history).length > 0 && <SourceTrace view={view} />}
            <div class="scene">
              <figure>
                <figcaption>
                  {isNarrowed ? 'The pipes that are still suspect' : 'What drains to it'}
                </figcaption>
                <img
                  src={`${outfallPage(outfall)}/map.svg`}
                  alt="Map of the pipes that lead to this outfall."
                  width={MAP_SIZE}
                  height={MAP_SIZE}
                />
              </figure>
              <MapKey
                items={[
                  ['outfall', 'Outfall'],
                  ['arrow', 'Flow'],
                  ['manhole', 'Manhole'],
                  isNarrowed && ['spill', 'Signs of sewage'],
                  isNarrowed && ['stop', 'Clear'],
                  ['basin', 'Catch basin'],
                  ['site', 'Facility'],
                ]}
              />
            </div>
          </div>
          <Upstream {...catchment} />
        </div>
      )}
      {Boolean(catchment?.placed.length) && (
        <OnlyFor roles={RESPONDERS}>
          <p>
            <a href={manholesPage(outfall)}>Record what is seen at a manhole</a>
          </p>
        </OnlyFor>
      )}
      <ActionForm
        roles={CASEWORKERS}
        action={`${outfallApi(outfall)}/investigations`}
        summary="Finish the investigation"
        button="Record it as finished"
      >
        <Input
          name="notes"
          label="What was done, and what was found?"
          hint="Recording the removal of a source on its case finishes it too."
          rows={2}
        />
        <Input name="at" label="When, if not today" type="date" />
      </ActionForm>
    </>
  );
}

function SourceTrace({ view: { outfall, catchment, trace } }: { view: OutfallView }) {
  if (!catchment || !trace || catchment.reaches.length === 0) return null;
  const { suspects, highest, toCheck, seen } = trace;
  const above = spellList(highest.map(({ key }) => key));
  const pipes = [...new Set(suspects.flatMap(({ pipe }) => pipe ?? []))];
  return (
    <>
      <h3>Trace it upstream</h3>
      <p>
        {above && `The source is at or above manhole ${above}. `}
        {`${spellLength(suspects)} of the ${spellLength(catchment.reaches)} of pipe is still suspect.`}
        {toCheck.length === 0 && ' No mapped manhole is left to check, so try dye or a camera.'}
      </p>
      {seen.size > 0 && pipes.length > 0 && (
        <p class="hint">{`Suspect pipes: ${nameAll(pipes)}`}</p>
      )}
      {toCheck.length > 0 && (
        <ol aria-label="Manholes to check">
          {toCheck.slice(0, MOST_TO_CHECK).map(({ key, street, isJunction }) => (
            <li>
              <a
                href={`${manholesPage(outfall)}?manhole=${encodeURIComponent(key)}`}
              >{`Check ${key}`}</a>
              {street && `, ${street}`}
              {isJunction && ', where branches join'}
              {seen.has(key) && ' (checked, but undecided)'}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Upstream({ reaches, manholes, basins, facilities, unplaced }: CatchmentView) {
  return (
    <div>
      <h3>Facilities that drain here</h3>
      <Table
        label="Facilities"
        columns={['Facility', 'Address']}
        rows={facilities.map(({ name, address, page }) => [<a href={page}>{name}</a>, address])}
        empty="None is known."
      />
      <p class="hint">
        A facility is listed when the basin nearest to its site drains here.
        {unplaced > 0 &&
          ` The map could not place ${spellNumber(unplaced)} of the town's facilities. Each needs its site's address, under Parties.`}
      </p>
      <h3>Upstream</h3>
      <Facts
        rows={[
          ['Pipe', spellLength(reaches)],
          [`Manholes, from the outfall up (${spellNumber(manholes.length)})`, nameAll(manholes)],
          [`Catch basins (${spellNumber(basins.length)})`, nameAll(basins)],
        ]}
      />
    </div>
  );
}

function nameAll(features: MapFeature[]): string {
  const names = features.flatMap(({ name }) => name ?? []).slice(0, MOST_NAMED);
  const more = features.length - names.length;
  if (names.length === 0) return more ? 'None has an id' : 'None';
  return names.join(', ') + (more ? `, and ${spellNumber(more)} more` : '');
}
