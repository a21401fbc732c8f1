import { RESPONDERS } from '../../accounts/staff.js';
import { noticeRows } from '../../alerts/notice-rows.js';
import { amountOf, dangersOf } from '../../alerts/notice.js';
import type { AlertStatus, Progress } from '../../alerts/progress.js';
import { spellDuration, spellMoment } from '../../calendar/spell.js';
import { MINUTE } from '../../clock/clock.js';
import type { Town } from '../../rulebook/town.js';
import { spellPhone } from '../../text/phone-number.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { ActionForm } from '../../web/action-form.js';
import { Tag } from '../../web/display.js';
import { Input } from '../../web/form.js';
import { OnlyFor, StaffPage } from '../../web/staff-page.js';
import { ClassTag, headline, named, CaseLink } from '../labels.js';
import type { BoardState, Card } from './board.js';

export function BoardPage({ state }: { state: BoardState }) {
  return (
    <StaffPage title="Board" scripts={['board']} styles={['board']}>
      <div id="lost" role="alert" hidden>
        <strong>NO CONTACT WITH SPILLWAY.</strong> This board is out of date, and new spills will
        not show. It is trying again. If this lasts, <a href="/staff/board">reload it</a> and tell
        IT.
      </div>
      <div class="board-head">
        <h1>Board</h1>
        <button id="sound" class="button danger" hidden>
          Sound is OFF: turn it on
        </button>
        <button id="silence" class="button secondary" hidden>
          Silence the alarm (Esc)
        </button>
        <span id="contact" class="hint">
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

export function Cards({ state: { cards, more, now } }: { state: BoardState }) {
  return (
    <>
      {cards.length === 0 && (
        <p id="none" class="panel lead">
          No open spills.
        </p>
      )}
      {cards.map((card) => (
        <SpillCard card={card} now={now} />
      ))}
      {more > 0 && (
        <p id="more" class="panel">
          {more} more are not shown. <a href="/staff/spills?status=open">See them all</a>.
        </p>
      )}
    </>
  );
}

function SpillCard({
  card: { spill, town, departments, unanswered },
  now,
}: {
  card: Card;
  now: Date;
}) {
  const { reference } = spill;
  const [{ alert } = { alert: undefined }] = departments;
  if (!alert) return null;
  const { notice } = alert;
  const { timeZone } = town.calendar;
  const summary = [
    `${town.name} ${spill.classification} spill ${reference}`,
    ...noticeRows(notice, timeZone).flatMap(([label, value]) =>
      value ? `${label}: ${clip(oneLine(value), 500)}` : [],
    ),
  ];
  const amount = amountOf(notice);
  const alarms = unanswered && spill.urgent;
  return (
    <section id={`spill-${reference}`} class="spill" data-alarm={alarms ? alert.id : undefined}>
      <div id={`head-${reference}`} data-part>
        <h2>{headline(spill)}</h2>
        <p class="tags">
          <ClassTag classification={spill.classification} />
          {dangersOf(notice).map((danger) => (
            <Tag tone="bad">{danger}</Tag>
          ))}
          <span>
            <CaseLink reference={reference} /> · {town.name} ·{' '}
            {spellMoment(spill.receivedAt, timeZone)}
            {amount && ` · ${clip(amount, 60)}`}
            {notice.callback && ` · Call back ${clip(spellPhone(notice.callback), 40)}`}
            {spill.linkedTo && ` · Another report of ${spill.linkedTo}`}
          </span>
        </p>
        {spill.material && spill.description && <p>{clip(spill.description, 400)}</p>}
      </div>
      <div class="departments">
        {departments.map((progress) => (
          <Department progress={progress} town={town} now={now} />
        ))}
      </div>
      <div id={`tools-${reference}`} class="tools" data-part>
        <button class="button small" data-copy={summary.join('\n')}>
          Copy summary
        </button>
        <OnlyFor roles={RESPONDERS}>
          <ActionForm
            action={`/api/v1/spills/${reference}/stand-down`}
            name={alert.id}
            summary="Stand down"
            button="Stand every department down"
            look="danger"
          >
            <input type="hidden" name="alert" value={alert.id} />
            <Input name="reason" label="Why?" hint="The departments are told this." />
          </ActionForm>
        </OnlyFor>
      </div>
    </section>
  );
}

const VIA = {
  link: 'by link',
  system: 'by their system',
  call: 'on the call',
  text: 'by text',
  board: 'on the board',
  radio: 'by radio',
};

function Department({
  progress: { alert, status },
  town,
  now,
}: {
  progress: Progress;
  town: Town;
  now: Date;
}) {
  const { id, agency, caseId, raisedAt, acknowledgedAt, acknowledgedBy, acknowledgedVia } = alert;
  const short = town.agencies[agency]?.short ?? agency;
  const waited = (acknowledgedAt ?? now).getTime() - raisedAt.getTime();
  const action = `/api/v1/spills/${caseId}/acknowledgements`;
  const which = (
    <>
      <input type="hidden" name="agency" value={agency} />
      <input type="hidden" name="alert" value={id} />
    </>
  );
  const words: AlertStatus | 'not told (practice)' =
    alert.practice && !acknowledgedAt ? 'not told (practice)' : status;
  return (
    <div id={`alert-${id}`} class={`department ${status}`} data-part>
      <h3>
        {short}: {named(words)}
      </h3>
      {acknowledgedVia ? (
        <p>{`${acknowledgedBy ?? 'Someone'}, ${VIA[acknowledgedVia]}, after ${spellDuration(waited)}`}</p>
      ) : (
        <>
          <p>
            No answer for {waited < MINUTE ? 'under a minute' : spellDuration(waited)}.{' '}
            {alert.ranOutAt ? 'Everyone has been tried.' : `Step ${alert.step + 1}.`}
          </p>
          <OnlyFor roles={RESPONDERS}>
            <ActionForm
              action={action}
              name={agency}
              button={`Acknowledge for ${short}`}
              look="small"
            >
              {which}
            </ActionForm>
            <ActionForm
              action={action}
              name={`${id}-radio`}
              summary="Reached by radio"
              button="Log it"
              look="small"
            >
              {which}
              <input type="hidden" name="via" value="radio" />
              <Input name="reached" label={`Who in ${short}?`} />
            </ActionForm>
          </OnlyFor>
        </>
      )}
    </div>
  );
}
