import { RESPONDERS } from '../../../platform/auth/staff.js';
import { Facts } from '../../../platform/web/display.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { CORRECTABLE, type Correctable, type CorrectableName, spellFact } from '../correctable.js';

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
