import { dutyStatus } from '../../cases/duties/duty.entity.js';
import { whenDue } from '../../cases/duties/duty.view.js';
import { askHow, START_NOT_GIVEN } from '../../cases/duties/party-messages.js';
import { Tag } from '../../platform/web/display.js';
import { Translated, useLanguage, useSay } from '../../platform/web/translation.js';
import { isFromStandIn } from '../../town/rulebook/duties.js';
import type { FirmTask } from './tasks.js';

/** An address beneath the firm's page, in the language that is being read. */
export type Beneath = (under: string, anchor?: string) => string;

const MOST_UNFOLDED = 5;

interface Props {
  now: Date;
  beneath: Beneath;
}

export function Tasks({ tasks: [next, ...rest], ...props }: Props & { tasks: FirmTask[] }) {
  const say = useSay();
  if (!next) {
    return (
      <div class="panel good">
        <h2>{say('Nothing is due', 'No hay nada pendiente')}</h2>
        <p>
          {say(
            'That is, on the spills and cases that the town has tied to you.',
            'Es decir, en los derrames y casos que el municipio ha vinculado con usted.',
          )}
        </p>
      </div>
    );
  }
  const cards = rest.map((task) => <TaskCard task={task} {...props} />);
  const folded = cards.length - MOST_UNFOLDED;
  return (
    <>
      <h2>{say('Do this next', 'Lo siguiente')}</h2>
      <TaskCard task={next} isNext {...props} />
      {rest.length > 0 && <h2>{`${say('Also due', 'También pendiente')} (${rest.length})`}</h2>}
      {cards.slice(0, MOST_UNFOLDED)}
      {folded > 0 && (
        <details>
          <summary>{say(`Show ${folded} more`, `Ver ${folded} más`)}</summary>
          {cards.slice(MOST_UNFOLDED)}
        </details>
      )}
    </>
  );
}

function TaskCard({ task, isNext, now, beneath }: Props & { task: FirmTask; isNext?: boolean }) {
  const [say, language] = [useSay(), useLanguage()];
  const { title, duty, town, about, reference, under, anchor, button } = task;
  return (
    <div class={isNext ? 'card next' : 'card'}>
      <h3>
        <Translated {...title} />
      </h3>
      {duty && (
        <p class={isNext ? 'due' : undefined}>
          <strong>{whenDue(duty, town.calendar.timeZone, language)}</strong>{' '}
          {dutyStatus(duty, now) === 'overdue' && <Tag tone="bad">{say('Overdue', 'Vencido')}</Tag>}
        </p>
      )}
      <p class="hint">
        {about}, {town.name}. <span class="whole">{reference}</span>
        {duty && `, ${duty.rule.cite}`}.{' '}
        {duty?.rule.kind === 'deadline' && isFromStandIn(duty) && START_NOT_GIVEN[language]}
      </p>
      {under ? (
        <a class={isNext ? 'button' : undefined} href={beneath(under, anchor)}>
          {button[language]}
        </a>
      ) : (
        <p>{askHow(town)[language]}</p>
      )}
    </div>
  );
}
