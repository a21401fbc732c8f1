import { capitalized, spellNumber } from '../../../platform/text/plain-text.js';
import { Table } from '../../../platform/web/display.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { describeSpot } from '../../drains/drains-to.js';
import { type Gap, GAP_KINDS, type GapKind, type GapSurvey } from '../../drains/gaps.js';
import { LEAD_FEET } from '../../drains/network.js';
import type { Town } from '../../rulebook/town.js';
import { staffMapPath } from './scene.view.js';
import type { TownMap } from '../town-map.js';

const MOST_LISTED = 50;

/** Its heading, what its id names, what its detail is, and what it means. */
const WORDS: Record<
  GapKind,
  [title: string, subject: string, detail: string | null, help: string]
> = {
  'dead-end': [
    'Pipes that stop',
    'Pipe',
    null,
    'A spill that gets here has no known outlet. Draw the pipe that carries on, or add the outfall.',
  ],
  loop: [
    'Pipes that go around in a loop',
    'Pipe',
    null,
    'The water has no way out. One of these pipes probably points the wrong way.',
  ],
  'no-pipe': [
    'Basins with no pipe near',
    'Basin',
    null,
    `No pipe is mapped within ${LEAD_FEET} ft. Draw the lead, or name the outfall in a column of the basin layer.`,
  ],
  'unknown-outfall': [
    'Basins that name an outfall that is not on the map',
    'Basin',
    'Names',
    'Alerts give the name, but cannot show a crew where it is.',
  ],
  'unfed-outfall': [
    'Outfalls that no pipe reaches',
    'Outfall',
    null,
    'No spill will be traced to these. Draw the pipe, or move the outfall to its end.',
  ],
  'no-water': [
    'Outfalls with no water named',
    'Outfall',
    null,
    'Alerts cannot say who is downstream. Add a receiving water column, or import a water layer with names.',
  ],
  'no-outfall': [
    'Pipes that end in water, with no outfall',
    'Pipe',
    'Water',
    'Alerts name the water alone. Add each to the outfall layer.',
  ],
  backward: [
    'Pipes that seem to point the wrong way',
    'Pipe',
    null,
    'They are traced the other way, and alerts say "probably". Flip the line, or correct its inverts.',
  ],
  unsnapped: [
    'Pipes that stop just short of another',
    'Pipe',
    'Gap',
    'They are traced as joined, and alerts say "probably". Snap the end to the next pipe.',
  ],
  'no-lead': [
    'Basins with no lead to their main',
    'Basin',
    'To the main',
    'They are traced to the nearest pipe, and alerts say "probably". Draw the lead.',
  ],
};

interface Surveyed {
  town: Town;
  survey: GapSurvey;
  map: TownMap;
}

export function GapsPage({ surveys }: { surveys: Surveyed[] }) {
  return (
    <StaffPage title="Gaps in the drain map">
      <h1>Gaps in the drain map</h1>
      <p>
        These are the places where a spill cannot be followed to its outfall, or only by a guess.
        Mend them in the town's GIS, and then <a href="/staff/layers">import the layer again</a>.
      </p>
      {surveys.length === 0 && (
        <p class="panel">No catch basins or pipes have been imported yet.</p>
      )}
      {surveys.map((it) => (
        <TownGaps {...it} />
      ))}
    </StaffPage>
  );
}

function TownGaps({ town, survey: { basins, traced, gaps }, map }: Surveyed) {
  return (
    <section>
      <h2>{town.name}</h2>
      <p class={traced === basins && basins > 0 ? 'panel good' : 'panel'}>
        {basins === 0
          ? 'No catch basins have been imported, so no spill can be traced.'
          : `${spellNumber(traced)} of ${spellNumber(basins)} catch basins have a known outlet.`}
        {!map.network.hasPipes &&
          ' No pipes have been imported, so only a basin that names its own outfall has one.'}
      </p>
      {gaps.length > 0 && (
        <p>
          <a href={`/api/v1/towns/${town.id}/gaps`}>
            Download all {spellNumber(gaps.length)} as a layer for the GIS (GeoJSON)
          </a>
        </p>
      )}
      {GAP_KINDS.map((kind) => (
        <GapList {...{ kind, town, map }} gaps={gaps.filter((gap) => gap.kind === kind)} />
      ))}
    </section>
  );
}

function GapList({
  kind,
  gaps,
  town,
  map,
}: Omit<Surveyed, 'survey'> & { kind: GapKind; gaps: Gap[] }) {
  if (gaps.length === 0) return null;
  const [title, subject, detail, help] = WORDS[kind];
  const strands = kind === 'dead-end' || kind === 'loop';
  const toRow = (gap: Gap) => [
    gap.id ?? 'No id',
    <a
      href={`${staffMapPath(town.id)}?latitude=${gap.latitude}&longitude=${gap.longitude}&view=gap`}
    >
      {capitalized(describeSpot(gap, map.layers))}
    </a>,
    ...(strands ? [spellNumber(gap.basins)] : []),
    ...(detail ? [gap.detail ?? 'Not named'] : []),
  ];
  return (
    <details open={kind === GAP_KINDS[0]}>
      <summary>{`${title} (${spellNumber(gaps.length)})`}</summary>
      <p>{help}</p>
      <Table
        label={`${title}, in ${town.name}`}
        columns={[
          subject,
          'Where',
          ...(strands ? ['Basins above it'] : []),
          ...(detail ? [detail] : []),
        ]}
        rows={gaps.slice(0, MOST_LISTED).map(toRow)}
        empty=""
      />
      {gaps.length > MOST_LISTED && (
        <p class="hint">{`These are the first ${MOST_LISTED}. The download has them all.`}</p>
      )}
    </details>
  );
}
