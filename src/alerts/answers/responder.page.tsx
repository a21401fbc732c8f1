import type { Attachment } from '../../platform/attachments/attachment.entity.js';
import { Photos } from '../../platform/attachments/photos.view.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { dialable, spellPhone } from '../../platform/text/phone-number.js';
import { capitalized, clip, oneLine } from '../../platform/text/plain-text.js';
import { Facts, List } from '../../platform/web/display.js';
import { ErrorSummary, useFormState } from '../../platform/web/forms/form.js';
import { Page } from '../../platform/web/page.js';
import { nearbyInBrief } from '../../town/drains/wording.js';
import { Directions, SceneMaps } from '../../town/maps/views/scene.view.js';
import type { Town } from '../../town/rulebook/town.js';
import { KIND_OF_SPILL, spellAmount, spellMaterial, spellPlace } from '../content/alert-content.js';
import { type Alert, needsAnswer } from '../alert.entity.js';
import { contentRows } from '../content/content-rows.js';
import { Departments } from '../views/departments.view.js';
import type { Incident } from '../incident.entity.js';
import { Downstream } from '../downstream/downstream.view.js';
import type { DownstreamProgress } from '../downstream/progress.js';
import { Dangers, Responses } from '../views/incident.view.js';
import { agencyName } from '../messages/context.js';
import { summarizeProgress } from '../progress.js';
import type { IncidentRows } from '../rules/state.js';
import {
  type Acknowledgement,
  currentResponse,
  RESPONSE_NAMES,
  RESPONSES,
} from './acknowledgement.entity.js';
import { LONGEST_NOTE } from './acknowledgements.service.js';
import { placementInDoubt } from '../content/placement-wording.js';
import { SubstancePanel } from '../views/substance.view.js';
import type { SiteMatch } from '../../town/sites/match-sites.js';
import { LinkToSites, SitesAtSpill, SitesInBrief } from '../../town/sites/sites-at-spill.view.js';

interface Props {
  rows: IncidentRows;
  alert: Alert;
  town: Town;
  /** The link that answers for the revision that this page shows. */
  action: string;
  mapPath: string;
  downstream: DownstreamProgress;
  attachments: Attachment[];
  responses: Acknowledgement[];
  sites: SiteMatch[];
  sheetsAt: string;
}

/**
 * The live view of one spill. What a responder types is outside the parts that are replaced, and
 * each button carries the link of the revision that is shown beside it.
 */
export function ResponderPage(props: Props) {
  const { rows, alert, town, action, mapPath, attachments, responses } = props;
  const { incident } = rows;
  const { content, standDown } = incident;
  const { timeZone } = town.calendar;
  const kind = `${capitalized(KIND_OF_SPILL[content.classification])} ${content.reference}`;
  const callback = content.callback && dialable(content.callback);
  const amount = spellAmount(content);
  const own = currentResponse(responses, alert.id, incident.urgentRevision);
  const latest = incident.news.at(-1)?.text;
  const isOver = standDown?.stillActive.length === 0;
  const doubt = placementInDoubt(content);
  const state = useFormState();
  const typed = (name: string) => [state.values[name]].find((it) => typeof it === 'string');
  return (
    <Page
      title={isOver ? `Stood down: ${kind}` : kind}
      town={town.name}
      scripts={['responder']}
      styles={['responder', 'scene']}
    >
      <p id="stale" class="status busy" role="alert" data-stale hidden>
        No contact with Spillway. This page may be out of date.
      </p>
      <p id="outcome" role="status" hidden />
      <ErrorSummary title="Your answer was not saved" state={state} />
      <form method="post" action={action}>
        <div id="now" data-live={action} aria-live="polite">
          <Status incident={incident} alert={alert} town={town} />
          <p class="caption">
            {kind}
            {incident.dispatchNumber && ` · Incident ${incident.dispatchNumber}`}
          </p>
          <h1>{capitalized(clip(oneLine(spellMaterial(content)), 60))}</h1>
          <p class="amount">{amount ? clip(oneLine(amount), 40) : 'Amount not known'}</p>
          <p class="lead">{clip(oneLine(spellPlace(content)), 80)}</p>
          <p class="tags">
            <Dangers content={content} quiet={isOver} />
          </p>
          {latest && (
            <p class="latest">
              <strong>Latest:</strong> {clip(oneLine(latest), needsAnswer(alert) ? 50 : 120)}
            </p>
          )}
          {needsAnswer(alert) && (
            <button class="button wide" formaction={action}>
              Acknowledge for the {agencyName({ town, alert })}
            </button>
          )}
          {callback ? (
            <a class="button secondary wide" href={`tel:${callback}`}>
              Call back {spellPhone(callback)}
            </a>
          ) : (
            <p class="hint">
              {content.callback
                ? `Call back: ${clip(content.callback, 40)}`
                : 'No number to call back.'}
            </p>
          )}
          <div
            class="responses"
            role="group"
            aria-label="Your department is"
            hidden={standDown !== null}
          >
            {RESPONSES.map((response) => (
              <button
                class="button secondary"
                name="response"
                value={response}
                formaction={action}
                aria-pressed={response === own}
              >
                {RESPONSE_NAMES[response]}
              </button>
            ))}
          </div>
        </div>
        <div id="scene" data-live>
          {doubt && <p class="status busy screen-only">{doubt}.</p>}
          <LinkToSites matches={props.sites} to="#sites" />
          <List class="rows screen-only" items={nearbyInBrief(content)} />
          <p class="directions">
            <Directions scene={content} townName={town.name} />
          </p>
          <SceneMaps scene={content} path={mapPath} />
        </div>
        <div id="sites" data-live>
          <SitesAtSpill matches={props.sites} sheetsAt={props.sheetsAt} timeZone={timeZone} />
          <SitesInBrief matches={props.sites} timeZone={timeZone} class="print-only" />
        </div>
        <div class="field">
          <label for="note">Note for dispatch and the other departments (optional)</label>
          <textarea id="note" name="note" rows={2} maxLength={LONGEST_NOTE} value={typed('note')} />
        </div>
        <div class="field">
          <label for="by">Your name (optional)</label>
          <textarea
            id="by"
            name="by"
            rows={1}
            maxLength={200}
            autocomplete="name"
            value={typed('by')}
          />
        </div>
        <div id="send" data-live={action}>
          <button class="button secondary" formaction={action}>
            {needsAnswer(alert) ? 'Send the note and acknowledge' : 'Send the note'}
          </button>
          <p class="hint">
            {needsAnswer(alert) && "An answer stops your department's calls, and no other's. "}A
            note pages nobody: for help, call dispatch.
          </p>
        </div>
      </form>

      <Downstream
        {...{ incident, town }}
        progress={props.downstream}
        action={`${action}/downstream`}
      />
      <div id="details" class="sheet" data-live>
        {content.guide && <h2>The substance</h2>}
        <SubstancePanel guide={content.guide} />
        <Photos attachments={attachments} />
        {responses.length > 0 && <h2>From the responders</h2>}
        <Responses responses={responses} alerts={rows.alerts} town={town} />
        {incident.news.length > 0 && (
          <>
            <h2>What has changed, latest first</h2>
            <List class="rows" items={incident.news.toReversed().map(({ text }) => text)} />
          </>
        )}
        <h2>Departments</h2>
        <Departments town={town} departments={summarizeProgress(rows)} named />
        <h2>The report</h2>
        <Facts rows={contentRows({ ...content, guide: null }, timeZone)} />
      </div>
    </Page>
  );
}

function Status({ incident, alert, town }: { incident: Incident; alert: Alert; town: Town }) {
  const { standDown, closedRevision, timesAsked } = incident;
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone);
  const agency = agencyName({ town, alert });
  const say = (tone: string, title: string, detail: string) => (
    <p class={`status ${tone}`}>
      <strong>{title}</strong> {detail}
    </p>
  );
  if (standDown) {
    const {
      by,
      reason,
      at,
      stillActive: [active],
    } = standDown;
    const order = `${by ? `by ${clip(by, 60)} ` : ''}on ${when(new Date(at))}${reason ? `: ${clip(reason, 300)}` : '.'}`;
    return active
      ? say(
          'bad',
          `The spill is still active as ${active}.`,
          `Only this other report of it was withdrawn, ${order}`,
        )
      : say('quiet', 'Stood down', order);
  }
  if (alert.acknowledgedAt) {
    const title = closedRevision === null ? 'Active. Acknowledged.' : 'Closed.';
    const by = clip(alert.acknowledgedBy ?? 'Someone', 60);
    return say('good', title, `${by} answered for the ${agency} on ${when(alert.acknowledgedAt)}.`);
  }
  if (alert.stoppedBy === 'closing') return say('quiet', 'Closed.', 'No answer is needed.');
  if (alert.stoppedBy) {
    return say(
      'busy',
      'Paging stopped.',
      'It was over a day old when a backup was restored. Nobody stood it down.',
    );
  }
  const title = alert.urgent ? 'Urgent alert.' : 'Notice.';
  return say(
    alert.urgent ? 'bad' : 'busy',
    title,
    timesAsked > 1 ? 'There is new information, which needs an answer.' : 'It needs an answer.',
  );
}
