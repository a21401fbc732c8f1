import { RESPONDERS } from '../../../platform/auth/staff.js';
import { Facts } from '../../../platform/web/display.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { spillPage } from '../../../spills/spill.entity.js';
import {
  CORRECTABLE,
  type Correctable,
  type CorrectableName,
  spellFact,
} from '../corrections/correctable.js';

interface Props {
  record: { reference: string; id?: string };
  of?: Correctable['of'];
  timeZone: string;
}

/** What a fact's link calls it, where its label would not follow "Change". */
const NOUNS: Partial<Record<CorrectableName, string>> = {
  location: 'place',
  point: 'pin',
  material: 'material',
  amount: 'amount',
  injuries: 'injuries',
  stillFlowing: 'flow',
  reachedDrain: 'reach',
  occurredAt: 'time',
  knownAt: "reporter's time",
  partyKnewAt: "party's time",
  facilityName: 'site',
  receivedAt: 'time received',
  channel: 'how it came',
  role: 'role',
};

/** A record's facts, each with its way to be changed. */
export function CorrectableFacts({ record, of, timeZone }: Props) {
  const facts = (Object.entries(CORRECTABLE) as [CorrectableName, Correctable][]).filter(
    ([, it]) => it.of === of,
  );
  const target = `${spillPage(record.reference)}/correct?${record.id ? `of=${record.id}&` : ''}fact=`;
  return (
    <Facts
      rows={facts.map(([fact, { label }]) => [
        label,
        <>
          <OnlyFor roles={RESPONDERS}>
            <a class="change" href={target + fact}>
              {`Change ${NOUNS[fact] ?? label.toLowerCase()}`}
            </a>
          </OnlyFor>
          {spellFact(fact, record, timeZone)}
        </>,
      ])}
    />
  );
}
