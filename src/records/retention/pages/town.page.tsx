import { spellDate } from '../../../platform/calendar/spell.js';
import { Facts, Table } from '../../../platform/web/display.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import { MOST_LISTED, type Overview, type Stub } from '../town-records.service.js';
import { Day, RecordLink } from './record.view.js';

export function TownRecordsPage({ holds, pastPeriod, disposals }: Overview) {
  return (
    <StaffPage title="The town's own records">
      <h1>The town's own records</h1>
      <p>
        Nothing is deleted automatically. Holds, erasure and disposal are reached from each spill's
        page.
      </p>
      <h2>Legal holds in force</h2>
      <Table
        label="Legal holds"
        columns={['Spill', 'Reason', 'Placed by']}
        rows={holds.map((hold) => [<RecordLink {...hold} />, hold.reason, hold.placedBy])}
        empty="None."
      />
      <ExportLinks list="holds" label="Export every hold" />
      <h2>Past the town's period</h2>
      <Table
        label="Past the period"
        columns={['Spill', 'What and where', 'Period ended']}
        rows={pastPeriod.map(({ spill, keepUntil }) => [
          <RecordLink {...spill} />,
          headline(spill),
          <Day on={keepUntil} />,
        ])}
        empty="None."
      />
      {pastPeriod.length >= MOST_LISTED && (
        <p class="hint">Only a town's oldest {MOST_LISTED} are listed.</p>
      )}
      <h2>Lately disposed of</h2>
      <Table
        label="Disposed of"
        columns={['Spill', 'On', 'By', 'Approval']}
        rows={disposals.map((it) => [
          <RecordLink {...it} />,
          <Day on={it.disposedOn} />,
          it.disposedBy,
          it.approval,
        ])}
        empty="None."
      />
      <ExportLinks list="disposals" label="Export every disposal" />
    </StaffPage>
  );
}

export function StubPage({ disposal, town, head }: Stub) {
  const { reference, disposedOn, disposedBy, approval, approvedOn } = disposal;
  return (
    <StaffPage title={`${reference} was disposed of`}>
      <p class="caption">{`${town.name} spill ${reference}`}</p>
      <h1>This record was disposed of</h1>
      <div class="narrow">
        <Facts
          rows={[
            ['Disposed of on', spellDate(disposedOn)],
            ['By', disposedBy],
            ['Approval', `${approval}, of ${spellDate(approvedOn)}`],
            ['What remains', `Its chain of ${head.length} entries, without anyone's words`],
            ['Fingerprint', <code>{head.hash}</code>],
          ]}
        />
      </div>
    </StaffPage>
  );
}
