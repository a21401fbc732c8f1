import { TaskForm } from '../../cases/tasks/task-form.view.js';
import type { Task } from '../../cases/tasks/task.js';
import { CASEWORKERS } from '../../platform/auth/staff.js';
import { FieldError } from '../../platform/errors/domain-error.js';
import { RequiredText, Text } from '../../platform/web/fields.js';
import { Hidden, Input } from '../../platform/web/forms/form.js';
import { pastDay } from '../../platform/web/past-day.js';
import { EnteredDate } from '../../spills/duties/entered-date.entity.js';
import { loadOnset, refuseIfTooEarly } from '../../spills/onset.js';
import type { SpillCase } from '../../spills/spill-cases.service.js';
import type { SpillView } from '../../spills/spill-views.service.js';
import { spillPage } from '../../spills/spill.entity.js';
import { DateEntered } from './casework.events.js';

export class EnteredDateInput {
  @RequiredText('Name the clock.') clock!: string;
  @Text({ format: 'date', description: 'Leave it out to clear the date.' }) day?: string;
}

export async function enterDate({ file, town, by }: SpillCase, input: EnteredDateInput) {
  const { clock } = input;
  const asks = town.clocks[clock]?.asks;
  if (!asks) throw new FieldError('clock', `${town.name} has no such clock that asks for a date.`);
  const { calendar } = town;
  const day = input.day ? pastDay('day', input.day, calendar.dateOf(file.now)) : null;
  if (day) refuseIfTooEarly('day', calendar.startOf(day), await loadOnset(file), calendar);
  const where = { reference: file.id, clock };
  if (((await file.manager.findOneBy(EnteredDate, where))?.day ?? null) === day) return;
  if (day)
    await file.manager.upsert(EnteredDate, { ...where, town: town.id, day }, [
      'reference',
      'clock',
    ]);
  else await file.manager.delete(EnteredDate, where);
  file.record(DateEntered, { clock, asks, day }, { by });
}

export function enteredDateTasks({ spill, datesAsked }: SpillView): Task[] {
  return datesAsked.map(({ clock, rule, day }) => ({
    title: `Enter the date: ${rule.asks ?? ''}`,
    status: day ? 'done' : 'todo',
    detail: `${rule.cite} counts from it.`,
    page: `${spillPage(spill.reference)}/deadlines`,
    action: { label: 'Enter the date', form: `date-${clock}` },
  }));
}

export function EnteredDateForms({ view, api }: { view: SpillView; api: string }) {
  return view.datesAsked.map(({ clock, rule, day }) => (
    <TaskForm
      id={`date-${clock}`}
      name={clock}
      roles={CASEWORKERS}
      action={`${api}/dates`}
      summary={`${day ? 'Change' : 'Enter'} the date that ${rule.cite} counts from`}
      values={{ clock, day }}
      button="Save"
    >
      <Hidden name="clock" />
      <Input name="day" label={rule.asks ?? ''} type="date" />
    </TaskForm>
  ));
}
