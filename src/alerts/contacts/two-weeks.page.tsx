import { addDays } from '../../platform/calendar/dates.js';
import { spellDate, spellDuration, spellTime } from '../../platform/calendar/spell.js';
import { Tag } from '../../platform/web/display.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import type { Uncovered } from '../../town/directory/coverage.service.js';
import type { ContactsView } from './contact-views.service.js';
import { BackLink } from './contact.form.js';

interface Span {
  from: Date;
  to: Date;
}

export function TwoWeeksPage({ view }: { view: ContactsView }) {
  const { town, outlook } = view;
  return (
    <StaffPage title="The next 14 days" styles={['contacts']}>
      <BackLink view={view} />
      <h1>The next 14 days</h1>
      <p class="narrow">
        The hours when nobody on call could be reached. An address that is not working does not
        count. If a spill comes then, everyone in that department is paged and the IT contact is
        told.
      </p>
      <div class="narrow">
        {Object.entries(town.agencies).map(([agency, { name }]) => (
          <section class="card" aria-label={name}>
            <h2>{name}</h2>
            <Days view={view} gaps={outlook.gaps.filter((gap) => gap.agency === agency)} />
          </section>
        ))}
      </div>
    </StaffPage>
  );
}

function Days({ view, gaps }: { view: ContactsView; gaps: Uncovered[] }) {
  if (gaps.length === 0) return <Tag tone="good">Covered at every hour</Tag>;
  const { town, outlook } = view;
  const { calendar } = town;
  const dates = [];
  let date = calendar.dateOf(outlook.from);
  for (; calendar.startOf(date) < outlook.to; date = addDays(date, 1)) dates.push(date);
  const total = gaps.reduce((sum, gap) => sum + lengthOf(gap), 0);
  return (
    <>
      <Tag tone="bad">Nobody for {spellDuration(total)} in all</Tag>
      <ol class="days">
        {dates.map((each) => (
          <Day view={view} date={each} gaps={gaps} />
        ))}
      </ol>
    </>
  );
}

function Day({ view, date, gaps }: { view: ContactsView; date: string; gaps: Span[] }) {
  const { calendar } = view.town;
  const day = { from: calendar.startOf(date), to: calendar.endOf(date) };
  const today = within(day, gaps);
  const holiday = calendar.daysOff(date).find(({ name }) => name)?.name;
  const spell = (at: Date) =>
    calendar.startOf(calendar.dateOf(at)) < at ? spellTime(at, calendar.timeZone) : 'midnight';
  const words = today.map((gap) =>
    lengthOf(gap) === lengthOf(day) ? 'all day' : `${spell(gap.from)} to ${spell(gap.to)}`,
  );
  const bar = (kind: string) => (span: Span) => {
    const x = lengthOf({ from: day.from, to: span.from }) / lengthOf(day);
    return <rect class={kind} x={x} width={lengthOf(span) / lengthOf(day)} height="1" />;
  };
  return (
    <li>
      <strong>
        {spellDate(date).replace(/, \d+$/, '')}
        {holiday && ` (${holiday})`}
      </strong>
      <span class={words.length > 0 ? 'nobody' : 'hint'}>
        {words.length > 0 ? `Nobody ${words.join(', and ')}` : 'Covered'}
      </span>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {within(day, [view.outlook]).map(bar('covered'))}
        {today.map(bar('gap'))}
      </svg>
    </li>
  );
}

const lengthOf = ({ from, to }: Span) => to.getTime() - from.getTime();

function within(day: Span, spans: Span[]): Span[] {
  return spans
    .map(({ from, to }) => ({
      from: from > day.from ? from : day.from,
      to: to < day.to ? to : day.to,
    }))
    .filter((span) => lengthOf(span) > 0);
}
