import { spellMoment, spellTime } from '../../platform/calendar/spell.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { Facts, Tag } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { EditForm } from '../../platform/web/forms/edit-form.js';
import { Checkbox, Input, Select } from '../../platform/web/forms/form.js';
import { DRILL_DAYS } from '../../town/directory/contact-parsers.js';
import type { DrillTimes } from '../../town/directory/roster.entity.js';
import type { LastDrill } from '../drills/drills.service.js';
import type { DrillResult } from '../drills/result.js';
import { contactsApiPath, type ContactsView } from './contact-views.service.js';

const SCHEDULES = [
  ['', 'None'],
  ['week', 'Every week'],
  ['month', 'Every month'],
] as const;

export function LinesCard({ view, drill }: { view: ContactsView; drill: LastDrill }) {
  const { town, roster, version, edits } = view;
  const { recordCalls, drills } = roster;
  const hotline = roster.hotline && spellPhone(roster.hotline);
  const staffedLine = roster.staffedLine && spellPhone(roster.staffedLine);
  return (
    <section class="card" id="drill">
      <h2>Hotline and drills</h2>
      <Facts
        rows={[
          ['Hotline', hotline ?? 'None'],
          ['Staffed line', staffedLine ?? 'None'],
          ['Calls', recordCalls ? 'Recorded' : 'Not recorded'],
          ['Drills', drills ? spellDrills(drills) : 'None scheduled'],
        ]}
      />
      {edits && (
        <EditForm
          action={`${contactsApiPath(town)}/lines`}
          summary="Change the hotline or drills"
          button="Save hotline and drills"
          values={{ hotline, staffedLine, recordCalls, at: '10:00', ...drills, version }}
        >
          <Input
            name="hotline"
            label="Hotline"
            type="tel"
            hint="The Twilio number that the public calls or texts."
          />
          <Input
            name="staffedLine"
            label="Staffed line"
            type="tel"
            hint="A number that rings a person, with no menu. They press 1 to take a caller."
          />
          <Checkbox name="recordCalls" label="Record calls" />
          <Select
            name="every"
            label="Drills"
            options={SCHEDULES}
            hint="A drill tests every contact, on call or not."
          />
          <div class="across">
            <Select
              name="day"
              label="Day"
              options={DRILL_DAYS.map((day) => [day, capitalized(day)])}
            />
            <Input name="at" label="Time" type="time" />
          </div>
        </EditForm>
      )}
      {drill ? (
        <details>
          <summary>
            Last drill: {spellMoment(drill.startedAt, town.calendar.timeZone)}{' '}
            <Verdict {...drill} />
          </summary>
          <p class="message">{drill.text.slice(drill.text.indexOf('\n') + 1)}</p>
        </details>
      ) : (
        <p class="hint">No drill has been run yet.</p>
      )}
      {edits && view.live && (
        <ActionForm
          action={`${contactsApiPath(town)}/drills`}
          button="Run a drill now"
          look="secondary"
        />
      )}
    </section>
  );
}

function Verdict({ passed, over }: DrillResult) {
  if (passed) return <Tag tone="good">Passed</Tag>;
  return over ? <Tag tone="bad">Did not pass</Tag> : <Tag tone="busy">Under way</Tag>;
}

function spellDrills({ every, day, at }: DrillTimes): string {
  const name = capitalized(day);
  const days = every === 'week' ? `Every ${name}` : `The first ${name} of each month`;
  return `${days} at ${spellTime(new Date(`2000-01-01T${at}Z`), 'UTC')}`;
}
