import { RESPONDERS } from '../../accounts/staff.js';
import {
  CORRECTABLE,
  type Correctable,
  type CorrectableName,
  spellFact,
} from '../../spills/casework/correctable.js';
import { spillPage } from '../../spills/spill.entity.js';
import { Facts } from '../../web/display.js';
import { OnlyFor } from '../../web/staff-page.js';

interface Props {
  record: { reference: string; id?: string };
  of?: Correctable['of'];
  timeZone: string;
}

/** A record's facts, each with its way to be corrected. */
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
            <a class="change" href={target + fact} aria-label={`Correct: ${label}`}>
              Correct
            </a>
          </OnlyFor>
          {spellFact(fact, record, timeZone)}
        </>,
      ])}
    />
  );
}
