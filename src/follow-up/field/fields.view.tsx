import { RESPONDERS } from '../../platform/auth/staff.js';
import { Tag } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Checkbox, Choices, Files, Input, Select } from '../../platform/web/forms/form.js';
import { named, toOptions, YES_OR_NO } from '../../platform/web/forms/options.js';
import { useRequest } from '../../platform/web/request-context.js';
import { type Measure, MEASURE_IDS, MEASURES } from '../../spills/entries/readings.js';
import { type Sample, SIGHTS, spellReadings, spellVerdict } from '../../spills/entries/sample.js';
import type { Program } from '../../town/rulebook/program.js';

const KIT: Measure[] = ['ammonia', 'surfactants', 'chlorine'];
const LIMITS_HINT = 'Type a result as it is written, such as 0.3, <0.1, >6 or ND.';

export const spellSource = ({ cite, confirmed }: { cite: string; confirmed: boolean }) =>
  `${cite}${confirmed ? '' : '; figures unconfirmed'}`;

function Readings({ measures }: { measures: Measure[] }) {
  return (
    <div class="pairs">
      {measures.map((name) => (
        <Input name={name} label={`${MEASURES[name].name}, ${MEASURES[name].unit}`} />
      ))}
    </div>
  );
}

function Sights({ names }: { names: (keyof typeof SIGHTS)[] }) {
  return (
    <div class="pairs">
      {names.map((name) => (
        <Select name={name} label={named(name)} options={toOptions(SIGHTS[name], 'Not noted')} />
      ))}
    </div>
  );
}

const HighBacteria = () => (
  <Checkbox name="bacteriaHigh" label="Bacteria are above the water's criterion" />
);

/** The same questions at an outfall, a manhole and a spill. */
export function Observations({ program }: { program: Program }) {
  const dry = program.outfalls?.dryWeather;
  return (
    <>
      <Choices name="flowing" label="Is water flowing?" options={YES_OR_NO} layout="row" />
      <Choices
        name="wetWeather"
        label="Has it rained, or is snow melting?"
        hint={
          dry &&
          `Answer no for up to ${dry.inches} inch in the last ${dry.hours} hours${dry.confirmed ? '' : ' (unconfirmed)'}.`
        }
        options={YES_OR_NO}
        layout="row"
      />
      <Sights names={['odor', 'color']} />
      <Checkbox name="sewageSeen" label="Sewage was seen or smelled" />
      <p class="hint">{LIMITS_HINT}</p>
      <Readings measures={KIT} />
      <Files name="photos" label="Photos" accept="image/*,.heic" multiple />
      <ul id="field-photos" />
    </>
  );
}

/** What is seldom needed in the field, folded away. */
export function MoreObservations({ program }: { program: Program }) {
  const { sewageSigns: signs, outfalls } = program;
  const bacteria = outfalls?.bacteria;
  return (
    <details class="action" open={Boolean(useRequest().refused)}>
      <summary>More readings, or an earlier time</summary>
      <Sights names={['turbidity', 'floatables', 'condition']} />
      <Readings measures={MEASURE_IDS.filter((name) => !KIT.includes(name))} />
      <HighBacteria />
      <Input name="rainInches" label="Rain, in inches" />
      <Input name="at" label="When, if not now" type="datetime-local" />
      <p class="hint">
        Flagged as likely sewage if seen or smelled
        {signs &&
          `, or with ammonia of ${signs.ammoniaMgPerL} and surfactants of ${signs.surfactantsMgPerL} or more, together with chlorine or high bacteria (${spellSource(signs)})`}
        .
        {bacteria &&
          ` High is over ${bacteria.eColi} for E. coli, or ${bacteria.enterococcus} for enterococcus (${spellSource(bacteria)}).`}
      </p>
    </details>
  );
}

export function SampleTag({ sample }: { sample: Sample | null }) {
  if (sample?.likelySewage) return <Tag tone="bad">Likely sewage</Tag>;
  return sample?.undecided ? <Tag tone="busy">Undecided</Tag> : null;
}

export const spellSample = (sample: Sample) =>
  [spellReadings(sample), sample.undecided && spellVerdict(sample)].filter(Boolean).join('\n');

/** `path` is the sample's address in the API, and `name` tells it from the others on the page. */
export function ResultsForm({ path, name }: { path: string; name: string }) {
  return (
    <ActionForm
      roles={RESPONDERS}
      action={`${path}/results`}
      summary="Add results"
      entry={name}
      button="Save the results"
    >
      <p class="hint">{`${LIMITS_HINT} A blank leaves a result as it is.`}</p>
      <Readings measures={MEASURE_IDS.toReversed()} />
      <HighBacteria />
    </ActionForm>
  );
}
