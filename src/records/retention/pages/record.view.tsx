import { clip } from '../../../platform/text/plain-text.js';
import { Tag } from '../../../platform/web/display.js';
import { partyPage } from '../../../town/parties/party.entity.js';
import type { Registered } from '../site-records/register.service.js';

const SHORT_DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export function Day({ on }: { on: string }) {
  return <span class="whole">{SHORT_DATE.format(new Date(on))}</span>;
}

export function RecordLink({ reference }: { reference: string }) {
  return (
    <a class="whole" href={`/staff/records/${reference}`}>
      {reference}
    </a>
  );
}

const ASKING = {
  asked: <Tag tone="busy">Asked</Tag>,
  unanswered: <Tag tone="bad">No answer in 30 days</Tag>,
  unreachable: <Tag tone="bad">Cannot be reached</Tag>,
};

export const RECORD_FACTS = ['Whose', 'Record', 'Keep until', 'Last attested', 'Last inspected'];

/** One for each of `RECORD_FACTS`. */
export function listFacts(record: Registered) {
  const { whose, partyId, written, keepUntil, ended, attestedOn, asking, inspectedOn, missing } =
    record;
  return [
    partyId ? (
      <a href={partyPage(partyId)}>{whose}</a>
    ) : (
      <span>
        {clip(whose ?? 'Not named', 80)} <Tag tone="quiet">Unconfirmed</Tag>
      </span>
    ),
    written ? 'Written' : <Tag tone="busy">Not written here</Tag>,
    <span>
      <Day on={keepUntil} /> {ended && <Tag tone="quiet">Ended</Tag>}
      {record.ending && <Tag tone="busy">Ends soon</Tag>}{' '}
      {record.held && <Tag tone="bad">Legal hold</Tag>}
    </span>,
    <span>
      {attestedOn ? <Day on={attestedOn} /> : 'Never'} {asking && ASKING[asking]}
    </span>,
    <span>
      {inspectedOn ? <Day on={inspectedOn} /> : 'Never'}{' '}
      {missing && <Tag tone="bad">Found missing</Tag>}
    </span>,
  ];
}
