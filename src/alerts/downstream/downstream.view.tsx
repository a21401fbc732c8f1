import { spellMoment } from '../../platform/calendar/spell.js';
import { groupBy } from '../../platform/collections/group-by.js';
import { CHANNEL_NAMES } from '../../platform/outbox/delivery.entity.js';
import { spellList } from '../../platform/text/plain-text.js';
import { List, Tag, type Tone } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Hidden } from '../../platform/web/forms/form.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Incident } from '../incident.entity.js';
import type { WarningDelivery, DownstreamProgress } from './progress.js';

const TAGS: Record<WarningDelivery, [Tone, string]> = {
  pending: ['busy', 'Not reached yet'],
  retrying: ['bad', 'NOT REACHED, still trying'],
  sent: ['busy', 'Sent'],
  delivered: ['good', 'Delivered'],
  failed: ['bad', 'Could not be reached'],
  'not-sent': ['quiet', 'Not sent'],
  removed: ['quiet', 'No longer listed'],
};

interface Props {
  progress: DownstreamProgress | null;
  incident: Pick<Incident, 'caseId' | 'practice'>;
  town: Town;
  /** Where the forms post to. */
  action: string;
  /** Who is shown the forms, where a sign-in is needed. */
  roles?: readonly string[];
  /** On a card, under the card's own heading. */
  compact?: boolean;
}

/** Who downstream has been warned, and a confirmed press for each water that has not been. */
export function Downstream(props: Props) {
  const { progress, incident, compact } = props;
  const { warnings = [], choices = [], unlisted = [] } = progress ?? {};
  const isEmpty = warnings.length + choices.length === 0;
  const [traced, others] = [choices.filter((it) => it.traced), choices.filter((it) => !it.traced)];
  const Heading = compact ? 'h3' : 'h2';
  return (
    <div
      id={`downstream-${incident.caseId}`}
      data-live={compact ? undefined : ''}
      data-part={compact}
      class="screen-only"
    >
      {!isEmpty && <Heading>Downstream</Heading>}
      {warnings.map((warning) => (
        <Warned {...props} warning={warning} />
      ))}
      {!isEmpty && unlisted.length > 0 && (
        <p class="hint">{`The map leads to ${spellList(unlisted)}, for which nobody is listed.`}</p>
      )}
      {traced.map((choice) => (
        <WarnForm {...props} choice={choice} />
      ))}
      {others.length > 2 ? (
        <details>
          <summary>Choose a water to warn</summary>
          {others.map((choice) => (
            <WarnForm {...props} choice={choice} />
          ))}
        </details>
      ) : (
        others.map((choice) => <WarnForm {...props} choice={choice} />)
      )}
    </div>
  );
}

type Choice = DownstreamProgress['choices'][number];

function WarnForm({ choice, incident, action, roles }: Props & { choice: Choice }) {
  const { water, traced, contacts } = choice;
  const people = [...groupBy(contacts, ({ name }) => name)].map(
    ([name, ways]) => `${name}, by ${spellList(ways.map((it) => CHANNEL_NAMES[it.channel]))}`,
  );
  return (
    <ActionForm
      {...{ action, roles }}
      name={water}
      values={{ water }}
      summary={`Warn ${water}${traced ? ', where the map leads' : ''}`}
      button={`Send the warning for ${water}`}
      look="danger"
    >
      <Hidden name="water" />
      <p>
        {incident.practice
          ? 'In practice, this goes only to the practice inbox:'
          : 'This tells, at any hour:'}
      </p>
      <List items={people} />
      <p class="hint">
        They get what was spilled, how much and where, and then any news and the stand-down. They
        are not told who reported it.
      </p>
    </ActionForm>
  );
}

function Warned(props: Props & { warning: DownstreamProgress['warnings'][number] }) {
  const { warning, incident, town, action, roles } = props;
  const { water, status, movedTo, warnedAt, recipients } = warning;
  if (status === 'moved') return <p>{`The warning for ${water} continues under ${movedTo}.`}</p>;
  const latest = {
    active: '',
    'stood-down': ' The spill has been stood down. Word of that:',
    withdrawn: ' It has been withdrawn. Word of that:',
  }[status];
  return (
    <div>
      <p>
        <strong>{water}.</strong>{' '}
        {`A warning was ordered on ${spellMoment(warnedAt, town.calendar.timeZone)}.${latest}`}
      </p>
      <ul class="rows">
        {recipients.map(({ name, channel, status, problem }) => {
          const [tone, words]: [Tone, string] = incident.practice
            ? ['quiet', 'Not told: practice']
            : TAGS[status];
          return (
            <li>
              <span>{`${name}, by ${CHANNEL_NAMES[channel]}`}</span>
              <Tag tone={tone}>{words}</Tag>
              {tone === 'bad' && <p class="error">{`${problem}. Reach them another way.`}</p>}
            </li>
          );
        })}
      </ul>
      {status === 'active' && (
        <ActionForm
          action={`${action}/withdraw`}
          {...{ roles, name: water, values: { water } }}
          summary={`Withdraw the warning for ${water}`}
          button="Withdraw the warning"
          look="secondary"
        >
          <Hidden name="water" />
          <p>They are told that it no longer applies, and then get no more news of this spill.</p>
        </ActionForm>
      )}
    </div>
  );
}
