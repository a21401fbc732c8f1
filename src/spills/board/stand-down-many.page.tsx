import { listDangers } from '../../alerts/content/alert-content.js';
import { spellTime } from '../../platform/calendar/spell.js';
import { List } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Choices, Form, Input } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { stampIncident } from '../response/stand-downs.service.js';
import { headline } from '../summaries/labels.view.js';
import type { Card } from './board.service.js';

export const STAND_DOWN_MANY = '/staff/board/stand-down';

/** It says where, and nothing of what, how much or any danger. */
export function hasOnlyAPlace({ spill, incident }: Card): boolean {
  const { material, description, amount } = spill;
  return !material && !description && !amount && listDangers(incident.content).length === 0;
}

function describe({ spill, incident, town }: Card): string {
  const when = spellTime(incident.askedAt, town.calendar.timeZone);
  const parts = [
    `${spill.reference}, ${when}: ${headline(spill)}`,
    ...listDangers(incident.content),
  ];
  return `${parts.join('. ')}.`;
}

const reports = (count: number) => `${count} ${count === 1 ? 'report' : 'reports'}`;

interface Props {
  cards: Card[];
  more: number;
  chosen: Card[];
}

export function ChooseManyPage({ cards, more, chosen }: Props) {
  const bare = cards.filter(hasOnlyAPlace).length;
  const values = { spills: chosen.map(({ spill }) => spill.reference) };
  return (
    <StaffPage title="Stand down several">
      <h1>Stand down several reports</h1>
      {cards.length === 0 ? (
        <p class="panel lead">No report is active.</p>
      ) : (
        <Form action={`${STAND_DOWN_MANY}/confirm`} method="get" state={{ values, errors: [] }}>
          {bare > 0 && (
            <p>
              <a
                href={`${STAND_DOWN_MANY}?select=bare`}
              >{`Select the ${reports(bare)} with nothing but a place`}</a>
            </p>
          )}
          {more > 0 && (
            <p class="panel">{`${reports(more)} that are graver than these are not listed.`}</p>
          )}
          <Choices
            name="spills"
            label="Which reports? The gravest are first."
            layout="list"
            several
            options={cards.map((card) => [card.spill.reference, describe(card)])}
          />
          <button class="button">Continue</button>
        </Form>
      )}
      <p class="fine">
        <a href="/staff/board">Back to the board</a>
      </p>
    </StaffPage>
  );
}

export function ConfirmManyPage({ chosen }: Pick<Props, 'chosen'>) {
  const saying = chosen.filter((card) => !hasOnlyAPlace(card));
  if (chosen.length === 0) {
    return (
      <StaffPage title="Stand down several">
        <h1>Nothing to stand down</h1>
        <p>No report was chosen, or those that were chosen are no longer active.</p>
        <a href={STAND_DOWN_MANY}>Choose reports</a>, or go{' '}
        <a href="/staff/board">back to the board</a>.
      </StaffPage>
    );
  }
  return (
    <StaffPage title="Stand down several">
      <h1>{`Stand down ${reports(chosen.length)}?`}</h1>
      <p>The paging stops, and everyone who was told hears why. Each can be taken back.</p>
      {saying.length > 0 && (
        <div class="panel">
          <h2>{`Check ${saying.length === 1 ? 'this one, which says' : 'these, which say'} more than a place`}</h2>
          <List class="rows" items={saying.map(describe)} />
        </div>
      )}
      <ActionForm
        action="/api/v1/stand-downs"
        button={`Yes, stand down ${reports(chosen.length)}`}
        look="danger"
      >
        {chosen.map(({ spill, incident }) => (
          <>
            <input type="hidden" name="spills" value={spill.reference} />
            <input type="hidden" name="seen" value={stampIncident(incident)} />
          </>
        ))}
        <Input name="reason" label="Why?" hint="The departments are told this." />
      </ActionForm>
      <p class="fine">
        <a href="/staff/board">No, go back to the board</a>
      </p>
      {saying.length < chosen.length && <h2>With nothing but a place</h2>}
      <List class="rows" items={chosen.filter(hasOnlyAPlace).map(describe)} />
    </StaffPage>
  );
}
