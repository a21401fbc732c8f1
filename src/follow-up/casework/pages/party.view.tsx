import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS, RESPONDERS } from '../../../platform/auth/staff.js';
import { Facts, Tag } from '../../../platform/web/display.js';
import { Choices, Input, type Option, Select } from '../../../platform/web/forms/form.js';
import { YES_OR_NO } from '../../../platform/web/forms/options.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { PartyFields } from '../../../town/parties/party-fields.view.js';
import { PartyPicker } from '../../../town/parties/party-picker.view.js';
import { type Party, type PartyChoice, partyPage } from '../../../town/parties/party.entity.js';
import { namingStamp } from '../party/responsibility.service.js';

interface Props {
  view: SpillView;
  api: string;
  parties: PartyChoice[];
}

const NOTICE_CHANNELS: Option[] = [
  ['phone', 'Phone'],
  ['fax', 'Fax'],
  ['in_person', 'In person'],
  ['web', 'Letter or e-mail'],
];

export function PartySection({ view, api, parties }: Props) {
  const { spill, party, facility, reports } = view;
  // Only someone who said that they were responsible has their details offered as the party's.
  const own = reports.find(({ role }) => role === 'responsible');
  const claim = spill.facilityName ?? (own && (own.reporterName ?? "the reporter's own spill"));
  const link = (to: Party | null) => to && <a href={partyPage(to.id)}>{to.name}</a>;
  const facilities = parties.filter(({ id, kind }) => kind ?? id === facility?.id);
  const values = {
    was: namingStamp(spill),
    brief: spill.partyBrief,
    partyId: party?.id,
    facilityId: facility?.id === party?.id ? '' : facility?.id,
    ...(!party && {
      name: spill.facilityName ?? own?.reporterName,
      kind: spill.facilityKind,
      contactName: own?.reporterName,
      phone: own?.reporterPhone,
      email: own?.reporterEmail,
    }),
  };
  return (
    <>
      <h2>Responsible party</h2>
      {party ? (
        <Facts
          rows={[
            ['Party', link(party)],
            ['Facility', link(facility)],
          ]}
        />
      ) : claim ? (
        <p>
          Reported as {claim}. <Tag tone="busy">Not confirmed</Tag>
        </p>
      ) : (
        <p class="hint">Not known.</p>
      )}
      <TaskForm
        id="name-party"
        edits
        roles={CASEWORKERS}
        action={`${api}/party`}
        summary={party ? 'Change the party' : 'Name or confirm the party'}
        values={values}
        button="Save the party"
      >
        <PartyPicker
          name="partyId"
          label="Party"
          none="A new one, as below"
          also={party ? [['none', 'Nobody']] : []}
          parties={parties}
        />
        <PartyFields others={parties} />
        {own && <Choices name="theirReport" label="Was the report theirs?" options={YES_OR_NO} />}
        <PartyPicker
          name="facilityId"
          label="Facility where it happened"
          none="The party's own site, if it has one"
          parties={facilities}
        />
        <Input
          name="knewAt"
          label="When they first knew"
          hint="Their clocks run from then. If empty: from their own report, or else from now."
          type="datetime-local"
        />
        <Input
          name="brief"
          label="What happened, for them to read"
          hint="They never see a witness's words. Name no witness here."
          rows={2}
        />
        {party && <Input name="reason" label="Why change it?" />}
      </TaskForm>
      <TaskForm
        id="notice"
        roles={RESPONDERS}
        action={`${api}/notices`}
        summary="Log their own notice"
        button="Log the notice"
      >
        <Select name="channel" label="It came by" options={NOTICE_CHANNELS} />
        <Input name="receivedAt" label="Received, if not now" type="datetime-local" />
        <Input name="name" label="From" />
        <Input name="description" label="What they said" rows={2} />
      </TaskForm>
    </>
  );
}
