import { furtherWords, spellAmount } from '../../alerts/content/alert-content.js';
import { contentRows } from '../../alerts/content/content-rows.js';
import { spellOrder } from '../../alerts/messages/context.js';
import { Dangers } from '../../alerts/views/incident.view.js';
import { SubstancePanel } from '../../alerts/views/substance.view.js';
import { CaseLink } from '../../cases/case-link.view.js';
import { RESPONDERS } from '../../platform/auth/staff.js';
import { spellMomentOrDay, spellTime } from '../../platform/calendar/spell.js';
import type { Channel } from '../../platform/outbox/delivery.entity.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { Tag } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { OnlyFor, StaffPage } from '../../platform/web/staff-page.js';
import { isLargeRelease } from '../../town/rulebook/urgency.js';
import { SitesAtSpill } from '../../town/sites/sites-at-spill.view.js';
import { ClassTag, headline } from '../summaries/labels.view.js';
import type { BoardState, Card } from './board.service.js';
import { CardMap } from './card-map.view.js';
import { CardResponses, NOTES_SHOWN } from './card-responses.view.js';
import { Department } from './department.view.js';
import { STAND_DOWN_MANY } from './stand-down-many.page.js';
import { AlertAgainForm, describeBriefly, StandDownForm } from './stand-down.view.js';

const MESSAGES: Record<Channel, string> = {
  voice: 'PHONE CALLS',
  sms: 'TEXTS',
  email: 'E-MAILS',
  webhook: 'MESSAGES TO DISPATCH SYSTEMS',
};

export function BoardPage({ state, timeZone }: { state: BoardState; timeZone?: string }) {
  return (
    <StaffPage title="Board" scripts={['board']} styles={['board', 'scene']}>
      <div id="lost" role="alert" hidden>
        <strong>NO CONTACT WITH SPILLWAY.</strong> This board is out of date, and new spills will
        not show. It is trying again. If this lasts, <a href="/staff/board">reload it</a> and tell
        IT.
      </div>
      <div id="signed-out" role="alert" hidden>
        <strong>SIGNED OUT.</strong> This board shows no spills until you{' '}
        <a href="/staff/board">sign in again</a>. The departments are still being alerted.
      </div>
      <div class="board-head">
        <h1>Board</h1>
        <OnlyFor roles={RESPONDERS}>
          <a href={STAND_DOWN_MANY}>Stand down several</a>
        </OnlyFor>
        <button id="sound" class="button danger" hidden>
          Sound is OFF: turn it on
        </button>
        <button id="silence" class="button secondary" hidden>
          Silence the alarm (Esc)
        </button>
        <span id="contact" class="hint" data-time-zone={timeZone}>
          Not live: reload to see what is new.
        </span>
      </div>
      <p id="refusal" class="saved not" role="alert" hidden />
      <div id="cards">
        <Cards state={state} />
      </div>
    </StaffPage>
  );
}

export function Cards({ state: { cards, more, stoodDown, outages, now } }: { state: BoardState }) {
  return (
    <>
      {outages.length > 0 && (
        <div id="outage" role="alert" data-part>
          {outages.map(({ town, channel, problem }) => (
            <p>
              <strong>{`${MESSAGES[channel]} ARE DOWN in ${town.name}.`}</strong> {`${problem}.`}
            </p>
          ))}
          <p>Spillway keeps trying. Reach the departments by hand, and tell IT.</p>
        </div>
      )}
      {cards.length === 0 && (
        <p id="none" class="panel lead">
          No open spills.
        </p>
      )}
      {cards.map((card) => (
        <SpillCard card={card} cards={[...cards, ...stoodDown]} now={now} />
      ))}
      {more > 0 && (
        <p id="more" class="panel">
          {more} more, none graver than these, are not shown.{' '}
          <a href="/staff/spills?status=open">See them all</a>.
        </p>
      )}
      {stoodDown.length > 0 && (
        <section id="stood-down">
          <h2>Stood down</h2>
          {stoodDown.map((card) => (
            <StoodDown card={card} />
          ))}
        </section>
      )}
    </>
  );
}

function SpillCard({ card, cards, now }: { card: Card; cards: Card[]; now: Date }) {
  const { spill, incident, town, departments, unanswered } = card;
  const { reference } = spill;
  const { content, dispatchNumber, urgentRevision } = incident;
  const { timeZone } = town.calendar;
  const summary = [
    `${town.name} ${spill.classification} spill ${reference}`,
    ...contentRows(content, timeZone).flatMap(([label, value]) =>
      value ? `${label}: ${clip(oneLine(value), 500)}` : [],
    ),
  ];
  const amount = spellAmount(content);
  const words = furtherWords(spill);
  const latest = incident.news.at(-1)?.text;
  const alarm =
    unanswered && departments.some(({ alert }) => alert.urgent)
      ? `${reference}@${urgentRevision}`
      : undefined;
  return (
    <section id={`spill-${reference}`} class="spill" data-alarm={alarm}>
      <div id={`head-${reference}`} data-part>
        <h2>{headline(spill)}</h2>
        <p class="tags">
          <ClassTag classification={spill.classification} />
          {isLargeRelease(town, content) && <Tag tone="bad">Large release</Tag>}
          <Dangers content={content} />
          <span>
            <CaseLink reference={reference} kind="spill" />
            {dispatchNumber && ` · Incident ${dispatchNumber}`} · {town.name} ·{' '}
            {spellMomentOrDay(spill.receivedAt, timeZone)}
            {amount && ` · ${clip(amount, 60)}`}
            {content.callback && ` · Call back ${clip(spellPhone(content.callback), 40)}`}
            {spill.linkedTo && ` · Another report of ${spill.linkedTo}`}
          </span>
        </p>
        {words && <p>{clip(words, 400)}</p>}
        {spill.classification !== 'oil' && <SubstancePanel guide={content.guide} />}
        {cards
          .filter((it) => it.spill.linkedTo === reference)
          .map((it) => (
            <p>
              <strong>{`Also reported as ${it.spill.reference}:`}</strong> {describeBriefly(it)}
            </p>
          ))}
        {latest && (
          <p>
            <strong>Latest:</strong> {clip(latest, 400)}
          </p>
        )}
      </div>
      <CardMap card={card} />
      <div id={`sites-${reference}`} data-part>
        <SitesAtSpill matches={card.sites} timeZone={timeZone} folded />
      </div>
      <div class="departments">
        {departments.map((progress) => (
          <Department card={card} progress={progress} now={now} />
        ))}
      </div>
      <CardResponses card={card} />
      <div id={`tools-${reference}`} class="tools" data-part>
        <button class="button small" data-copy={summary.join('\n')}>
          Copy summary
        </button>
        <OnlyFor roles={RESPONDERS}>
          <ActionForm
            action={`/api/v1/spills/${reference}/incident-number`}
            name={dispatchNumber ?? ''}
            summary={dispatchNumber ? 'Change the incident number' : 'Add the incident number'}
            button="Save the number"
            look="small"
            values={{ number: dispatchNumber }}
          >
            <Input name="number" label="The dispatch system's incident number" autocomplete="off" />
          </ActionForm>
          <StandDownForm card={card} cards={cards} />
        </OnlyFor>
      </div>
    </section>
  );
}

function StoodDown({ card }: { card: Card }) {
  const { spill, incident, town } = card;
  const { standDown } = incident;
  if (!standDown) return null;
  const [active] = standDown.stillActive;
  const when = spellTime(new Date(standDown.at), town.calendar.timeZone);
  return (
    <div id={`stood-down-${spill.reference}`} class="card" data-part>
      <p>
        <CaseLink reference={spill.reference} kind="spill" /> {headline(spill)}.{' '}
        {`${active ? 'Only this report was withdrawn' : 'Stood down'} at ${when}${spellOrder(standDown, 300)}.`}
        {active && ` The spill is still active as ${active}.`}
      </p>
      {incident.news
        .flatMap(({ revision, text }) =>
          revision > standDown.revision ? (
            <p>
              <strong>Since then:</strong> {clip(text, 400)}
            </p>
          ) : (
            []
          ),
        )
        .slice(-NOTES_SHOWN)}
      <CardResponses card={card} />
      <OnlyFor roles={RESPONDERS}>
        <AlertAgainForm reference={spill.reference} summary="Take it back" />
      </OnlyFor>
    </div>
  );
}
