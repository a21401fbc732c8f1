import { Departments } from '../alerts/departments.view.js';
import { noticeRows } from '../alerts/notice-rows.js';
import { spellMoment } from '../calendar/spell.js';
import { DutyCard } from '../duties/duty.view.js';
import type { ChainHead } from '../ledger/chain.js';
import type { Classification } from '../materials/classification.js';
import { noticeOf } from '../spills/notice-of.js';
import { receiptPath } from '../spills/report.entity.js';
import type { Standing } from '../spills/spills.js';
import { listOf } from '../text/plain-text.js';
import { Facts } from '../web/display.js';
import { Call911, Page } from '../web/page.js';

const HANDLED_AS: Record<Classification, string> = {
  oil: 'oil, which is urgent',
  hazardous: 'a hazardous material, which is urgent',
  sewage: 'sewage',
  unknown: 'an unidentified material, which is urgent until someone identifies it',
  nonhazardous: 'not hazardous',
};

export function ReceiptPage({ standing, head }: { standing: Standing; head: ChainHead }) {
  const { spill, report, town, departments, now } = standing;
  const { timeZone } = town.calendar;
  const words = listOf(spill.decidingWords.map((word) => `“${word}”`));
  return (
    <Page title={`Receipt ${spill.reference}`} town={town.name} scripts={['live']}>
      <div class={spill.practice ? 'panel' : 'panel good'}>
        <h1>
          {spill.practice ? 'Practice report: no department was told' : 'We have your report'}
        </h1>
        <p class="lead">
          Your reference is <strong>{spill.reference}</strong>
        </p>
        <p>Keep this page's link. It is private, and it is your way back here.</p>
      </div>
      <Call911 />

      <h2>Who has been told</h2>
      <p>
        We are handling this as {HANDLED_AS[spill.classification]}.
        {words && ` The words that decided it: ${words}.`}
      </p>
      <div id="departments" data-live aria-live="polite">
        <Departments town={town} departments={departments} />
      </div>
      <p class="hint">
        Spillway has not told any state or federal agency.{' '}
        <a class="screen-only" href={receiptPath(report.receiptToken)}>
          Check again
        </a>
      </p>

      <h2>What you must do</h2>
      {report.role === 'responsible' ? <Duties standing={standing} /> : <NoDuties town={town} />}

      <h2>What you told us</h2>
      <Facts rows={noticeRows(noticeOf({ ...spill, ...report }, report), timeZone)} />
      <p class="hint fine">
        Record of {head.length} entries as of {spellMoment(now, timeZone)}. Its fingerprint, which
        would show a later change to any of them: <code>{head.hash}</code>
      </p>
    </Page>
  );
}

function Duties({ standing: { spill, town, duties, now } }: { standing: Standing }) {
  const keepsRecord = duties.some(({ rule }) => rule.kind === 'retention');
  const record = Object.values(town.clocks).find(({ kind }) => kind === 'retention');
  return (
    <>
      <div class="card">
        <h3>{town.firstDuty.text}</h3>
        <p class="due">
          <strong>Do this first</strong>
        </p>
        <p class="hint">{town.firstDuty.cite}</p>
      </div>
      {spill.dutiesStale && (
        <p class="panel">Your deadlines are still being worked out. Check again in a minute.</p>
      )}
      {duties.map((duty) => (
        <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} />
      ))}
      {record && !keepsRecord && !spill.facilityKind && (
        <div class="card">
          <h3>If this came from a commercial or industrial site</h3>
          <p>{`${record.title}. You did not say what kind of site it is, so no date is set.`}</p>
          <p class="hint">{`${record.cite}. ${record.reading}`}</p>
        </div>
      )}
      <p class="hint">Sections are of {town.ordinance}. This is not legal advice.</p>
    </>
  );
}

function NoDuties({ town }: Pick<Standing, 'town'>) {
  return (
    <>
      <p>As a witness, nothing more. Keep away from the spill, and thank you for reporting it.</p>
      <p class="hint">
        If it came from your own vehicle, site or business, {town.firstDuty.cite} gives you duties.
        First: {town.firstDuty.text} Then <a href={`/report?town=${town.id}`}>report it</a> as the
        person responsible, to get your dates.
      </p>
    </>
  );
}
