import { contactsPath } from '../../alerts/contacts/contact-views.service.js';
import { findAddressFault } from '../../platform/settings/public-address.js';
import { Settings } from '../../platform/settings/settings.js';
import { List, Tag, Tone } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Hidden, Input } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { detailsPath } from '../../town/details/details.page.js';
import { Town } from '../../town/rulebook/town.js';
import { isLeft, isOptional, STATES, type Task, TITLES } from './task.js';

export const setupPath = (town: Town | null) => `/staff/setup${town ? `/${town.id}` : ''}`;

const TONES: Record<Task['state'], Tone> = {
  done: 'good',
  skipped: 'quiet',
  todo: 'busy',
  waiting: 'busy',
  failing: 'bad',
  blocked: 'quiet',
};

interface Props {
  town: Town | null;
  towns: Town[];
  tasks: Task[];
  settings: Settings;
}

export function SetupPage(props: Props) {
  const { town, towns, tasks } = props;
  const title = town ? `Set up ${town.name}` : 'Set up Spillway';
  const left = tasks.filter(isLeft);
  const first = left.find(({ state }) => state !== 'blocked');
  const others = town ? towns.filter((it) => it !== town) : [];
  return (
    <StaffPage title={title} styles={['setup']} scripts={['live']}>
      <div class="narrow">
        <h1>{title}</h1>
        <p class="lead" id="progress" data-live aria-live="polite">
          {left.length === 0
            ? 'Everything is set up.'
            : `${tasks.length - left.length} of ${tasks.length} tasks are done.`}{' '}
          {first && <a href={`#${first.id}`}>Next: {TITLES[first.id]}</a>}
        </p>
        <ol class="tasks">
          {tasks.map((task) => (
            <li id={task.id} data-live>
              <h2>
                {TITLES[task.id]} <Tag tone={TONES[task.state]}>{STATES[task.state]}</Tag>
              </h2>
              {task.now.length > 0 && <List class="now" items={task.now} />}
              {task.next && <p class="next">{task.next}</p>}
              <div class="buttons">
                {task.state !== 'blocked' && <Actions {...props} task={task} />}
                {town && <Skip settings={props.settings} town={town} task={task} />}
              </div>
            </li>
          ))}
        </ol>
        {others.length > 0 && (
          <p class="tags">
            Other towns:
            {others.map((other) => (
              <a href={setupPath(other)}>{other.name}</a>
            ))}
          </p>
        )}
      </div>
    </StaffPage>
  );
}

function Actions({ town: chosen, towns, task: { id, state }, settings }: Props & { task: Task }) {
  // The tests of the installation's own settings work the same from any town.
  const town = chosen ?? towns[0];
  if (!town) return null;
  const api = `/api/v1/towns/${town.id}`;
  const test = { action: `${api}/setup/${id}`, look: 'secondary' } as const;
  const link = (href: string, words: string) => (
    <a class="button secondary" href={href}>
      {words}
    </a>
  );
  switch (id) {
    case 'details':
      if (!chosen) return <>{towns.map((it) => link(detailsPath(it), it.name))}</>;
      return link(
        detailsPath(town),
        state === 'done' ? 'Check or change the details' : 'Enter the details',
      );
    case 'address':
      return findAddressFault(settings) ? null : <ActionForm {...test} button="Test the address" />;
    case 'email':
      return settings.mail ? (
        <ActionForm {...test} button="Send a test e-mail">
          <Input name="email" label="Your e-mail address" type="email" autocomplete="email" />
        </ActionForm>
      ) : null;
    case 'telephone':
      return settings.twilio ? (
        <ActionForm {...test} button="Call and text me">
          <Input name="phone" label="Your mobile number" type="tel" autocomplete="tel" />
        </ActionForm>
      ) : null;
    case 'contacts':
      return (
        <>
          {link(contactsPath(town), 'Edit the contacts')}
          {link(`${contactsPath(town)}/fortnight`, 'Check the next 14 days')}
        </>
      );
    case 'layers':
      return link('/staff/layers', state === 'done' ? 'Check the map' : 'Import a layer');
    case 'drill':
      return (
        <ActionForm action={`${api}/contacts/drills`} look="secondary" button="Run a drill now" />
      );
    case 'backups':
      return settings.backups ? <ActionForm {...test} button="Back up now" /> : null;
    case 'monitoring':
      return settings.heartbeatUrl ? <ActionForm {...test} button="Send a heartbeat" /> : null;
  }
}

function Skip({
  town,
  task: { id, state },
  settings,
}: {
  town: Town;
  task: Task;
  settings: Settings;
}) {
  if (!isOptional(id, settings) || (state !== 'todo' && state !== 'skipped')) return null;
  return (
    <ActionForm
      action={`/api/v1/towns/${town.id}/setup/skip`}
      name={id}
      look="small"
      button={state === 'todo' ? 'We will do without this' : 'Put it back on the list'}
      values={{ task: id, skip: state === 'todo' }}
    >
      <Hidden name="task" />
      <Hidden name="skip" />
    </ActionForm>
  );
}
