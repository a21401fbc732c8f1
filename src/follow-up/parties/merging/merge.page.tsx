import { CaseLink } from '../../../cases/case-link.view.js';
import { spellPhone } from '../../../platform/text/phone-number.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { List, Table } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Form, Hidden } from '../../../platform/web/forms/form.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { findDuplicates } from '../../../town/parties/duplicates.js';
import { PartyPicker } from '../../../town/parties/party-picker.view.js';
import {
  DETAIL_NAMES,
  mergePage,
  PARTY_DETAILS,
  type Party,
  type PartyChoice,
  type PartyDetail,
  partyPage,
} from '../../../town/parties/party.entity.js';
import type { Merge } from './merges.service.js';

const MOST_LISTED = 50;

export function ChooseMergePage(props: { party: Party; others: PartyChoice[]; isDone: boolean }) {
  const { party, others, isDone } = props;
  const likely = findDuplicates(others, party).slice(0, MOST_LISTED);
  return (
    <StaffPage title={`Merge ${party.name}`}>
      {isDone && (
        <p class="panel">
          That party has been merged into <a href={partyPage(party.id)}>{party.name}</a>.
        </p>
      )}
      <h1>Merge {party.name} into another party</h1>
      <p>Do this if one firm or person is listed twice. You will check the result first.</p>
      {likely.length > 0 && (
        <List
          items={likely.map(({ party: other, same }) => (
            <>
              <a href={mergePage(party.id, other.id)}>{other.name}</a> has the same {same}.
            </>
          ))}
        />
      )}
      <Form action={mergePage(party.id)} method="get" state={{ values: {}, errors: [] }}>
        <PartyPicker name="into" label="The party to keep" parties={others} />
        <button class="button">Continue</button>
      </Form>
    </StaffPage>
  );
}

function spellDetail(party: Party, field: PartyDetail): string {
  const value = party[field];
  if (!value) return 'None';
  if (field === 'language') return value === 'es' ? 'Spanish' : 'English';
  return field === 'phone' ? spellPhone(value) : value;
}

export function CheckMergePage({ merge }: { merge: Merge }) {
  const { from, into, result, cases, stamp } = merge;
  const rows = PARTY_DETAILS.filter((field) => result[field]).map((field) => [
    capitalized(DETAIL_NAMES[field]),
    spellDetail(from, field),
    spellDetail(into, field),
    <strong>{spellDetail(result, field)}</strong>,
  ]);
  return (
    <StaffPage title="Check the merge">
      <h1>Check before you merge</h1>
      <p>
        <strong>{from.name}</strong> will be removed, and its records will belong to{' '}
        <strong>{into.name}</strong>.{' '}
        <a href={mergePage(into.id, from.id)}>Keep {from.name} instead</a>
      </p>
      <Table
        label="Details"
        columns={['Detail', 'The one removed', 'The one kept', 'Afterward']}
        rows={rows}
        empty=""
      />
      <h2>Cases that move</h2>
      <p>
        {cases.length === 0 && 'It has no cases.'}
        {cases.slice(0, MOST_LISTED).map(({ id, kind }, index) => (
          <>
            {index > 0 && ', '}
            <CaseLink reference={id} kind={kind} />
          </>
        ))}
        {cases.length > MOST_LISTED && `, and ${cases.length - MOST_LISTED} more`}
      </p>
      <h2>What follows</h2>
      <List items={consequences(merge)} />
      <p>
        <a href={partyPage(from.id)}>Do not merge them</a>
      </p>
      <ActionForm
        action={`/api/v1/parties/${from.id}/merge`}
        values={{ into: into.id, was: stamp }}
        button="Merge them for good"
        look="danger"
      >
        <Hidden name="into" />
      </ActionForm>
    </StaffPage>
  );
}

function consequences({ from, result, sites, endsLinks }: Merge): string[] {
  const kept = sites.find(({ partyId }) => partyId === result.id);
  const hasSite = sites.some(({ partyId }) => partyId === from.id);
  return [
    'Papers that were already issued do not change. Tickets to either count as earlier offenses.',
    hasSite &&
      (kept
        ? `The two sites become one, at ${kept.address}, with the contacts, shut-offs and materials of both. Both posters still work. Do not merge two different places.`
        : 'Its site details, safety data sheets and poster move too.'),
    `Whoever holds ${result.name}'s private link${result.email ? ` (${result.email})` : ''} will see the cases of both.`,
    endsLinks && `The links that were sent to ${from.name}'s own contact will stop working.`,
    'A merge cannot be undone.',
  ].filter((sentence) => sentence !== false);
}
