import { Departments } from '../alerts/departments.view.js';
import { noticeRows } from '../alerts/notice-rows.js';
import type { Attachment } from '../attachments/attachment.entity.js';
import { Photos } from '../attachments/photos.view.js';
import { spellMoment } from '../calendar/spell.js';
import { DutyCard } from '../duties/duty.view.js';
import type { ChainHead } from '../ledger/chain.js';
import type { Classification } from '../materials/classification.js';
import { FACILITY_KINDS } from '../rulebook/facts.js';
import { noticeOf } from '../spills/notice-of.js';
import { receiptPath } from '../spills/report.entity.js';
import type { Standing } from '../spills/spills.js';
import { capitalized, listOf } from '../text/plain-text.js';
import { Facts } from '../web/display.js';
import { Choices, Form } from '../web/form.js';
import { Call911, Page } from '../web/page.js';

const HANDLED_AS: Record<Classification, string> = {
  oil: 'oil, which is urgent',
  hazardous: 'a hazardous material, which is urgent',
  sewage: 'sewage',
  unknown: 'an unidentified material, which is urgent until someone identifies it',
  nonhazardous: 'not hazardous',
};

interface Props {
  standing: Standing;
  attachments: Attachment[];
  head: ChainHead;
}

export function ReceiptPage({ standing, attachments, head }: Props) {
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
          Your reference is <strong class="whole">{spill.reference}</strong>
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

      <h2 id="duties">What you must do</h2>
      {report.role === 'responsible' ? (
        <Duties standing={standing} />
      ) : (
        <NoDuties standing={standing} />
      )}

      <h2>What you told us</h2>
      <Facts rows={noticeRows(noticeOf({ ...spill, ...report }, report), timeZone)} />
      <Photos attachments={attachments} />
      <p class="hint fine">
        Record of {head.length} entries as of {spellMoment(now, timeZone)}. Its fingerprint, which
        would show a later change to any of them: <code>{head.hash}</code>
      </p>
    </Page>
  );
}

function Duties({ standing: { spill, report, town, duties, now } }: { standing: Standing }) {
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
      {!report.facilityKind && (
        <div class="panel">
          <p>Some kinds of site must also keep a record for years.</p>
          <Claim token={report.receiptToken} button="Show my dates" />
        </div>
      )}
      <p class="hint">Sections are of {town.ordinance}. This is not legal advice.</p>
    </>
  );
}

function NoDuties({ standing: { town, report } }: { standing: Standing }) {
  return (
    <>
      <p>If you only saw it, nothing more. Keep away from it, and thank you for reporting it.</p>
      <div class="panel">
        <h3>Is it from your vehicle, site or business?</h3>
        <p>
          Then {town.firstDuty.cite} gives you duties and deadlines. {town.firstDuty.text}
        </p>
        <Claim token={report.receiptToken} button="I am responsible: show my dates" />
      </div>
    </>
  );
}

function Claim({ token, button }: { token: string; button: string }) {
  return (
    <Form action={`${receiptPath(token)}/mine`} state={{ values: {}, errors: [] }}>
      <Choices
        name="facilityKind"
        label="What kind of site is it?"
        options={FACILITY_KINDS.map((kind) => [kind, capitalized(kind)])}
      />
      <button class="button secondary">{button}</button>
    </Form>
  );
}
