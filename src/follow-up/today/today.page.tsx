import type { ComponentChildren } from 'preact';
import { needsAnswer } from '../../alerts/alert.entity.js';
import { CaseLink } from '../../cases/case-link.view.js';
import { casePage, dutyPage } from '../../cases/case.entity.js';
import type { OwedDuty } from '../../cases/duties/duties.service.js';
import { spellUnmet } from '../../cases/duties/third-person.js';
import { taskHref } from '../../cases/tasks/task.js';
import { CASEWORKERS, RESPONDERS } from '../../platform/auth/staff.js';
import {
  spellDate,
  spellDuration,
  spellMoment,
  spellMomentOrDay,
} from '../../platform/calendar/spell.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { spellList } from '../../platform/text/plain-text.js';
import { Table, type Tone } from '../../platform/web/display.js';
import { ExportLinks } from '../../platform/web/export-links.view.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { OnlyFor, StaffPage } from '../../platform/web/staff-page.js';
import { SpillTable } from '../../spills/search/spill-table.view.js';
import { headline } from '../../spills/summaries/labels.view.js';
import type { Town } from '../../town/rulebook/town.js';
import { MAIL_COLUMNS, mailRow } from '../mailbox/pages/mail-rows.view.js';
import { outfallsToScreen } from '../outfalls/pages/today.view.js';
import type { Needs } from './queue.service.js';
import type { FindSetupLeft } from './setup-left.js';

export function TodayPage({ needs, setup }: { needs: Needs; setup: FindSetupLeft['left'] }) {
  const { now, towns, unanswered, overdue, dueSoon, papers, callbacks, open } = needs;
  const zoneOf = (id: string) => towns.find((town) => town.id === id)?.calendar.timeZone ?? 'UTC';
  const sections: SectionProps[] = [
    {
      title: 'Not acknowledged',
      tone: 'bad',
      columns: ['What and where', 'Waiting for', 'How long', 'Case'],
      rows: unanswered.map(({ spill, town, departments }) => {
        const waiting = departments.map(({ alert }) => alert).filter(needsAnswer);
        return [
          <a class="job" href={`/staff/board#spill-${spill.reference}`}>
            {headline(spill)}
          </a>,
          spellList(waiting.map(({ agency }) => town.agencies[agency]?.short ?? agency)),
          spellDuration(now.getTime() - (waiting[0]?.askedAt ?? now).getTime()),
          <CaseLink reference={spill.reference} kind="spill" />,
        ];
      }),
    },
    { title: 'Failing', tone: 'bad', columns: ['Who', 'What is wrong'], rows: failures(needs) },
    { title: 'Overdue', tone: 'bad', ...deadlines(overdue, needs) },
    { title: 'Due within a week', tone: 'busy', ...deadlines(dueSoon, needs) },
    {
      title: 'Papers to issue, serve or review',
      tone: 'busy',
      columns: ['What to do', 'Against', 'Case'],
      rows: papers.listed.map(({ reference, against, task }) => [
        <a class="job" href={taskHref(task)}>
          {task.title}
        </a>,
        spellList(against),
        <CaseLink reference={reference} kind="enforcement" />,
      ]),
      all: { count: papers.listed.length + papers.more, page: '/staff/enforcement' },
    },
    { title: 'No e-mail or phone to remind', tone: 'busy', ...deadlines(needs.unreachable, needs) },
    {
      title: 'Callers to call back',
      tone: 'busy',
      columns: ['Number', 'Hung up on the hotline', 'Action'],
      rows: callbacks.map(({ sid, caller, startedAt, town }) => [
        caller ? <a href={`tel:${caller}`}>{spellPhone(caller)}</a> : 'Withheld',
        spellMomentOrDay(startedAt, zoneOf(town)),
        <ActionForm
          roles={RESPONDERS}
          action={`/api/v1/callbacks/${sid}/done`}
          button="Done"
          look="small"
        />,
      ]),
    },
  ];
  if (needs.mail.length > 0) {
    const isPressing = needs.mail.some(({ mayBeSpill }) => mayBeSpill);
    // What may be a spill comes just after the alerts that nobody has answered.
    sections.splice(isPressing ? 1 : sections.length, 0, {
      title: 'E-mail to read',
      tone: isPressing ? 'bad' : 'busy',
      columns: MAIL_COLUMNS,
      rows: needs.mail.map((mail) => mailRow(mail, zoneOf(mail.town ?? towns[0]?.id ?? ''))),
      all: { count: needs.mailInAll, page: '/staff/mail' },
    });
  }
  if (needs.corrections.length > 0) {
    sections.push({
      title: 'Corrections from responsible parties',
      tone: 'busy',
      columns: ['Spill', 'They say', 'What came of it', 'Action'],
      rows: needs.corrections.map(({ id, caseId, words, applied }) => [
        <a class="whole" href={`${casePage(caseId, 'spill')}/facts`}>
          {caseId}
        </a>,
        words,
        applied ? 'Changed, and their duties followed' : 'Not changed: it is yours to decide',
        <ActionForm
          roles={CASEWORKERS}
          action={`/api/v1/party-corrections/${id}/done`}
          button="Done"
          look="small"
        />,
      ]),
    });
  }
  sections.push(outfallsToScreen(needs.outfalls));
  if (setup.length > 0) {
    const rows = setup.map(({ title, state, next, page }) => [
      <a href={page}>{title}</a>,
      state,
      next,
    ]);
    sections.push({
      title: 'Left to set up',
      tone: 'busy',
      columns: ['Task', 'State', 'What to do'],
      rows,
    });
  }
  const listed = sections.filter(({ rows }) => rows.length > 0);
  return (
    <StaffPage title="Today" styles={['case']}>
      <h1>What needs attention</h1>
      {listed.length === 0 && (
        <p class="standing">
          No alert is waiting for an answer, and nothing is overdue or due within a week.
        </p>
      )}
      <p class="tags">
        {listed.map(({ title, tone, rows, all }, index) => (
          <a
            class={`tag ${tone}`}
            href={`#list-${index}`}
          >{`${title}: ${all?.count ?? rows.length}`}</a>
        ))}
      </p>
      {listed.map(({ title, columns, rows, all }, index) => (
        <>
          <h2 id={`list-${index}`}>{title}</h2>
          <Table label={title} columns={columns} rows={rows} empty="" />
          {all && all.count > rows.length && <a href={all.page}>See all {all.count}</a>}
        </>
      ))}
      <h2>Open spills</h2>
      <SpillTable spills={open.filter(({ linkedTo }) => !linkedTo)} towns={towns} empty="None." />
      <a href="/staff/spills">Search all spills</a>
      {needs.contacts.map(({ town }) => (
        <p>
          <a href={`/api/v1/towns/${town.id}/digest`}>{`Download ${town.name}'s daily digest`}</a>
        </p>
      ))}
      <ExportLinks list="deadlines" label="Export every deadline" />
    </StaffPage>
  );
}

interface SectionProps {
  title: string;
  tone: Tone;
  columns: string[];
  rows: ComponentChildren[][];
  /** Where there may be more than are listed. */
  all?: { count: number; page: string };
}

function deadlines(duties: OwedDuty[], { towns, now }: Needs) {
  const row = (duty: OwedDuty, town: Town) => {
    const { caseId, key, rule, dueDate, about, parties } = duty;
    const { kind } = duty.case;
    return [
      <>
        <a class="job" href={dutyPage(caseId, kind, key)}>
          {spellUnmet(duty, town, parties, now)}
        </a>
        <span class="hint">
          {[about, duty.dueAt <= now && `Due ${spellDate(dueDate)}`, rule.cite]
            .filter(Boolean)
            .join(' · ')}
        </span>
        {rule.who !== 'town' && kind === 'spill' && (
          <OnlyFor roles={CASEWORKERS}>
            {' '}
            <a
              href={`/api/v1/spills/${caseId}/letters/${key}`}
              aria-label={`Letter (PDF) for ${caseId}`}
            >
              Letter (PDF)
            </a>
          </OnlyFor>
        )}
      </>,
      <CaseLink reference={caseId} kind={kind} />,
    ];
  };
  return {
    columns: ['What is owed', 'Case'],
    rows: duties.flatMap((duty) =>
      towns.filter(({ id }) => id === duty.town).map((town) => row(duty, town)),
    ),
  };
}

function failures({ retrying, contacts, mailboxProblem }: Needs): ComponentChildren[][] {
  const sends = retrying.map(({ name, channel, problem, caseId }) => [
    name,
    `A message by ${channel} about ${caseId} is being tried again: ${problem}`,
  ]);
  const standing = contacts.flatMap(({ town, flagged, gaps }) => {
    const link = (who: string) => <a href={`/staff/contacts/${town.id}`}>{who}</a>;
    const firstGaps = gaps.filter(
      (gap) => gap === gaps.find(({ agency }) => agency === gap.agency),
    );
    return [
      ...flagged.map(({ name, channel, problem }) => [link(name), `By ${channel}: ${problem}`]),
      ...firstGaps.map(({ agency, from }) => [
        link(`${town.name} ${town.agencies[agency]?.name ?? agency}`),
        `Nobody on call can be reached from ${spellMoment(from, town.calendar.timeZone)}`,
      ]),
    ];
  });
  const mailbox = mailboxProblem
    ? [['The mailbox', `It cannot be read, so replies are waiting there: ${mailboxProblem}`]]
    : [];
  return [...sends, ...standing, ...mailbox];
}
