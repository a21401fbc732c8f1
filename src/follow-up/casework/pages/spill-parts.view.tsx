import { Downstream } from '../../../alerts/downstream/downstream.view.js';
import { spellStandDown } from '../../../alerts/messages/context.js';
import { Departments } from '../../../alerts/views/departments.view.js';
import type { CaseParts } from '../../../cases/case.page.js';
import { Deadlines } from '../../../cases/duties/deadlines.view.js';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { formHref, type Task } from '../../../cases/tasks/task.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import type { Settings } from '../../../platform/settings/settings.js';
import { Facts } from '../../../platform/web/display.js';
import { Input } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { historyPart } from '../../../records/evidence/packet/history.view.js';
import type { LegalHold } from '../../../records/retention/legal-hold.entity.js';
import { SheetLink } from '../../../spills/board/sheet.page.js';
import { AlertAgainForm } from '../../../spills/board/stand-down.view.js';
import {
  AgencyCallForm,
  OtherAgenciesAdvice,
} from '../../../spills/other-agencies/other-agencies.view.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { nearbyRows } from '../../../town/drains/wording.js';
import { Directions, SceneMaps, staffMapPath } from '../../../town/maps/views/scene.view.js';
import type { PartyChoice } from '../../../town/parties/party.entity.js';
import type { SiteMatch } from '../../../town/sites/match-sites.js';
import { SitesAtSpill } from '../../../town/sites/sites-at-spill.view.js';
import { EnforcementSection } from '../../enforcement/pages/start.view.js';
import type { Violation } from '../../enforcement/violation.entity.js';
import type { ReceivedMail } from '../../mailbox/received-mail.entity.js';
import { OverflowSection } from '../../overflows/overflow.view.js';
import { PermittedSitesView } from '../../permits/pages/site.view.js';
import type { PermitView } from '../../permits/permit-view.js';
import { spellFact } from '../corrections/correctable.js';
import { EnteredDateForms } from '../entered-dates.js';
import { ChasingSection } from './chasing.view.js';
import { CorrectableFacts } from './facts.view.js';
import { FindingSection } from './finding.view.js';
import { PartySection } from './party.view.js';
import { PlacementSection } from './placement.view.js';
import { ReportsSection } from './reports.view.js';
import { SpillMap } from './spill-map.view.js';
import { AgencyCalls } from './striking.view.js';
import type { LinkedAlerts } from './tasks.js';
import { WorkSection } from './work.view.js';

export interface SpillProps {
  /** The overview, if none. */
  part?: string;
  view: SpillView;
  linkedAlerts: LinkedAlerts;
  moreTasks: Task[];
  parties: PartyChoice[];
  people: string[];
  cases: Violation[];
  holds: LegalHold[];
  permits: PermitView[];
  mail: ReceivedMail[];
  sites: SiteMatch[];
  tiles: Settings['tiles'];
}

/** Where the town has no map of its own, the spill is shown on tiles. */
export const isOnTiles = ({ view, tiles }: SpillProps) =>
  tiles && !view.surroundings.nearby && view.spill.latitude !== null;

export function spillParts(props: SpillProps): CaseParts {
  const { view, parties, cases, mail } = props;
  const { spill, town, duties, now } = view;
  const api = `/api/v1/spills/${spill.reference}`;
  return {
    facts: { label: 'Facts', content: <FactsPart view={view} /> },
    alerts: { label: 'Alerts', content: <AlertsPart view={view} api={api} /> },
    place: { label: 'Place and map', content: <PlacePart {...props} /> },
    reports: { label: 'Reports', content: <ReportsSection view={view} api={api} /> },
    work: {
      label: 'Photos, work and costs',
      content: <WorkSection view={view} api={api} />,
    },
    party: {
      label: 'Responsible party',
      content: (
        <>
          <PartySection view={view} api={api} parties={parties} />
          <ChasingSection view={view} mail={mail} api={api} />
        </>
      ),
    },
    ...((!spill.linkedTo || view.finding) && {
      finding: { label: 'Finding', content: <FindingSection view={view} api={api} /> },
    }),
    ...(view.overflow && {
      overflow: {
        label: 'Sewer overflow',
        content: <OverflowSection overflow={view.overflow} {...{ spill, town, api }} />,
      },
    }),
    deadlines: {
      label: 'Deadlines',
      content: (
        <>
          <Deadlines
            {...{ duties, town, now }}
            parties={(duty) => view.obligors.get(duty) ?? []}
            empty={
              spill.imported || spill.partyId
                ? 'None.'
                : 'None, until a responsible party is named.'
            }
          />
          <EnteredDateForms view={view} api={api} />
        </>
      ),
    },
    ...(town.enforcement && {
      enforcement: {
        label: 'Enforcement',
        content: (
          <EnforcementSection
            {...{ cases, duties, now }}
            action={spill.partyId && '/api/v1/enforcement'}
            values={{ spill: spill.reference, description: spill.partyBrief }}
          >
            <p>
              An enforcement case needs someone to be against. First{' '}
              <a href={formHref(`${spillPage(spill.reference)}/party`, 'name-party')}>
                name or confirm the responsible party
              </a>
              .
            </p>
          </EnforcementSection>
        ),
      },
    }),
    history: historyPart(
      { id: spill.reference, kind: 'spill' },
      view.timeline,
      <p>
        <a href={`/staff/records/${spill.reference}`}>Retention, legal holds and erasure</a>
      </p>,
    ),
  };
}

function FactsPart({ view: { spill, town } }: { view: SpillView }) {
  return (
    <>
      <h2>The facts</h2>
      <CorrectableFacts record={spill} timeZone={town.calendar.timeZone} />
      {spill.otherColumns?.[0] && (
        <>
          <h2>Also in the log</h2>
          <Facts rows={spill.otherColumns} />
        </>
      )}
    </>
  );
}

function PlacePart(props: SpillProps) {
  const { view, permits, sites, tiles } = props;
  const { spill, town, incident, linked } = view;
  const { timeZone } = town.calendar;
  const scene = { ...spill, ...view.surroundings };
  return (
    <>
      <h2>Place and map</h2>
      <p>{spellFact('location', spill, timeZone)}</p>
      <PlacementSection spill={spill} />
      {scene.nearby && <Facts rows={nearbyRows(scene)} />}
      <SceneMaps scene={scene} path={staffMapPath(town.id)} />
      {isOnTiles(props) && <SpillMap spills={[spill, ...linked]} tiles={tiles} />}
      <p class="directions">
        <Directions scene={scene} townName={town.name} look="small" />
        {incident && <SheetLink reference={spill.reference} />}
      </p>
      <SitesAtSpill matches={sites.filter(({ site }) => site.code)} timeZone={timeZone} />
      <PermittedSitesView views={permits} />
    </>
  );
}

function AlertsPart({ view, api }: { view: SpillView; api: string }) {
  const { spill, town, incident, departments } = view;
  return (
    <>
      <h2>Alerts</h2>
      {incident?.dispatchNumber && (
        <p>{`Dispatch's incident number: ${incident.dispatchNumber}`}</p>
      )}
      {incident?.standDown && (
        <p class="panel">{spellStandDown(spill.reference, incident.standDown, 500)}</p>
      )}
      <Departments town={town} departments={departments} named />
      <OnlyFor roles={RESPONDERS}>
        {departments.some(({ alert }) => alert.nextStepAt) && (
          <a href={`/staff/board#spill-${spill.reference}`}>
            Acknowledge or stand down on the board
          </a>
        )}
        {incident && departments.length === 0 && !spill.stoodDownAt && (
          <TaskForm
            id="alert"
            action={`${api}/alert-again`}
            summary="Alert the departments"
            button="Page them now"
            look="danger"
          >
            <Input
              name="reason"
              label="Why?"
              hint="The departments are told this, and must answer."
            />
          </TaskForm>
        )}
        {(spill.stoodDownAt ?? departments.some(({ alert }) => alert.stoppedBy)) && (
          <AlertAgainForm
            reference={spill.reference}
            summary={spill.stoodDownAt ? 'Take back the stand-down' : 'Alert again'}
          />
        )}
      </OnlyFor>
      <Downstream
        town={town}
        incident={{ caseId: spill.reference, practice: spill.practice }}
        progress={view.downstream}
        action={`${api}/downstream`}
        roles={RESPONDERS}
      />
      <OtherAgenciesAdvice town={town} spill={spill} calls={view.calls} />
      <AgencyCalls view={view} />
      <OnlyFor roles={RESPONDERS}>
        <AgencyCallForm town={town} action={`${api}/agency-calls`} />
      </OnlyFor>
    </>
  );
}
