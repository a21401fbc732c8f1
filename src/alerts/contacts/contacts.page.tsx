import { spellList } from '../../platform/text/plain-text.js';
import { List, Tag } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Checkbox } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { detailsPath } from '../../town/details/details.page.js';
import type { RosterFault } from '../../town/directory/reachability.service.js';
import { OPERATOR } from '../../town/directory/roster-draft.js';
import type { Town } from '../../town/rulebook/town.js';
import type { LastDrill } from '../drills/drills.service.js';
import { AddLink, CallListCard, People } from './call-list.view.js';
import { contactsApiPath, contactsPath, type ContactsView } from './contact-views.service.js';
import { LinesCard } from './lines.view.js';
import { DownstreamCard } from './downstream.view.js';

interface Props {
  view: ContactsView;
  others: Town[];
  faults: RosterFault[];
  practice: boolean;
  drill: LastDrill;
}

export function TownsPage({ towns }: { towns: { town: Town; live: boolean }[] }) {
  return (
    <StaffPage title="Contacts">
      <h1>Contacts</h1>
      <p>Choose a town.</p>
      <ul class="rows narrow">
        {towns.map(({ town, live }) => (
          <li>
            <a href={contactsPath(town)}>{town.name}</a>
            <CoverageStatus live={live} />
          </li>
        ))}
      </ul>
    </StaffPage>
  );
}

function CoverageStatus({ live }: { live: boolean }) {
  return live ? <Tag tone="good">Live</Tag> : <Tag tone="busy">Draft</Tag>;
}

export function ContactsPage(props: Props) {
  const { view, others, drill } = props;
  const { town, roster, live, edits } = view;
  return (
    <StaffPage title={`${town.name} contacts`} styles={['contacts']}>
      <h1>
        {town.name} contacts <CoverageStatus live={live} />
      </h1>
      <p class="narrow">
        An alert goes to everyone on call at a department’s first step, and on down the steps until
        someone answers. {edits && 'Choose a name to change it, send a test or enter time off.'}
      </p>
      {live ? <Cover view={view} /> : <Draft {...props} />}
      <div class="ladders">
        {Object.keys(town.agencies).map((agency) => (
          <CallListCard view={view} agency={agency} />
        ))}
        <section class="card">
          <h2>IT contact</h2>
          <p class="hint">
            Told when sending fails, nobody is on call or nobody answers. With none named, that goes
            to the {town.agencies[town.enforcer]?.name}.
          </p>
          <People view={view} contacts={roster.operator} />
          {edits && (
            <AddLink view={view} step={OPERATOR}>
              Add an IT contact
            </AddLink>
          )}
        </section>
        <DownstreamCard view={view} />
        <LinesCard view={view} drill={drill} />
      </div>
      <p class="hint narrow">
        The departments come from {town.name}’s town file, which follows its ordinance.{' '}
        {edits && (
          <>
            Business hours and days closed are in <a href={detailsPath(town)}>Town details</a>. You
            can <a href={`${contactsApiPath(town)}/file`}>download these contacts as a file</a>.
          </>
        )}
      </p>
      {others.length > 0 && (
        <p class="tags">
          Other towns:
          {others.map((other) => (
            <a href={contactsPath(other)}>{other.name}</a>
          ))}
        </p>
      )}
    </StaffPage>
  );
}

function Cover({ view: { town, outlook } }: { view: ContactsView }) {
  const uncovered = Object.entries(town.agencies)
    .filter(([agency]) => outlook.gaps.some((gap) => gap.agency === agency))
    .map(([, { name }]) => `the ${name}`);
  return (
    <p class={`cover ${uncovered.length > 0 ? 'bad' : 'good'}`}>
      {uncovered.length > 0
        ? `At times in the next 14 days, nobody on call could be reached in ${spellList(uncovered)}.`
        : 'Every department has someone on call at every hour of the next 14 days.'}{' '}
      <a href={`${contactsPath(town)}/fortnight`}>See the next 14 days</a>
    </p>
  );
}

function Draft({ view, faults, practice }: Props) {
  const { town, version, edits } = view;
  return (
    <section class="panel">
      <h2>Not live yet</h2>
      <p>Your changes are kept, but no report alerts these contacts until the town goes live.</p>
      {faults.length > 0 ? (
        <>
          <p>Fix these first:</p>
          <List items={faults.map(({ problem }) => `${problem}.`)} />
        </>
      ) : (
        <Cover view={view} />
      )}
      {edits && faults.length === 0 && (
        <ActionForm
          action={`${contactsApiPath(town)}/go-live`}
          button="Go live"
          values={{ version }}
        >
          <p>
            Going live cannot be undone.{' '}
            {practice && 'Practice ends, and from then on only towns that are live take reports.'}
          </p>
          <Checkbox name="confirm" label={`Send ${town.name}’s real alerts to these contacts`} />
        </ActionForm>
      )}
    </section>
  );
}
