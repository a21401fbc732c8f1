import { FACILITY_KINDS } from '../rulebook/facts.js';
import type { Town } from '../rulebook/town.js';
import { capitalized } from '../text/plain-text.js';
import { Choices, ErrorSummary, Form, type FormState, Hidden, Input, Select } from '../web/form.js';
import { Call911, Page } from '../web/page.js';

/** These words go to the classifier and to the departments as they stand. */
const LOOKS_LIKE = [
  'Fuel or oil',
  'Rainbow sheen',
  'Chemical, paint or fumes',
  'Sewage or sewage smell',
  'Strange color in the water',
  'Soap suds',
  'Mud, leaves or grass',
  'Dumping',
  'Not sure',
];

const YES_OR_NO = [
  ['yes', 'Yes'],
  ['no', 'No'],
  ['unknown', 'Not sure'],
] as const;

const MOST_TOWNS_AS_BUTTONS = 6;

export function FormPage({ towns, state }: { towns: Town[]; state: FormState }) {
  const only = towns.length === 1 ? towns[0] : undefined;
  const refused = state.errors.length > 0 || state.problem !== undefined;
  return (
    <Page title={`${refused ? 'Not sent: ' : ''}Report a spill`} town={only?.name}>
      <h1>Report a spill</h1>
      <Call911 />
      <ErrorSummary title="Your report has not been sent" state={state} />
      <Form action="/report" state={state}>
        <Hidden name="key" />
        {only ? <input type="hidden" name="town" value={only.id} /> : <WhichTown towns={towns} />}
        <Input
          name="location"
          label="Where is it?"
          hint="An address, the nearest corner or a landmark."
        />
        <Choices
          name="looksLike"
          label="What is it?"
          options={LOOKS_LIKE.map((words) => [words, words])}
        />
        <Input
          name="material"
          label="Or name it"
          hint="Such as diesel, or a number on a placard."
        />
        <button class="button wide">Send the report</button>

        <h2>Tell us more, if you can</h2>
        <p class="hint">All of this is optional. You do not have to give your name.</p>
        <Choices name="injuries" label="Is anyone hurt?" options={[...YES_OR_NO]} layout="row" />
        <Choices
          name="stillFlowing"
          label="Is it still flowing?"
          options={[...YES_OR_NO]}
          layout="row"
        />
        <Choices
          name="reachedDrain"
          label="Has it reached a drain or water?"
          options={[...YES_OR_NO]}
          layout="row"
        />
        <Input name="phone" label="A number to call you back on" type="tel" autocomplete="tel" />
        <Input name="quantity" label="How much?" hint="A guess will do, such as 30 gallons." />
        <Input name="description" label="What happened?" rows={3} />
        <Choices
          name="role"
          label="Is it from your vehicle, site or business?"
          hint="If so, your receipt will list the deadlines that apply to you."
          options={[
            ['responsible', 'Yes, I am responsible'],
            ['witness', 'No, I only saw it'],
          ]}
        />
        <SiteAndTimes state={state} />
        <button class="button wide">Send the report</button>
      </Form>
    </Page>
  );
}

function WhichTown({ towns }: { towns: Town[] }) {
  const options = towns.map(({ id, name }) => [id, name] as const);
  return towns.length > MOST_TOWNS_AS_BUTTONS ? (
    <Select name="town" label="Which town?" options={[['', 'Choose a town'], ...options]} />
  ) : (
    <Choices name="town" label="Which town?" options={options} />
  );
}

function SiteAndTimes({ state }: { state: FormState }) {
  const fields = ['facilityName', 'facilityKind', 'occurredAt', 'knownAt', 'name', 'email'];
  return (
    <details class="more" open={fields.some((field) => state.values[field])}>
      <summary>The site, the time and your name</summary>
      <Input name="facilityName" label="Name of the business or site" />
      <Choices
        name="facilityKind"
        label="What kind of site is it?"
        options={FACILITY_KINDS.map((kind) => [kind, capitalized(kind)])}
      />
      <Input name="occurredAt" label="When did it happen?" type="datetime-local" />
      <Input name="knownAt" label="When did you first know of it?" type="datetime-local" />
      <Input name="name" label="Your name" autocomplete="name" />
      <Input name="email" label="Your e-mail address" type="email" autocomplete="email" />
    </details>
  );
}
