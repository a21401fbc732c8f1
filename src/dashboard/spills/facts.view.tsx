import { RESPONDERS } from '../../accounts/staff.js';
import { spellMoment } from '../../calendar/spell.js';
import {
  CORRECTABLE,
  type Correctable,
  type FactName,
  valueOf,
} from '../../spills/casework/correctable.js';
import { spillPage } from '../../spills/spill.entity.js';
import { Facts } from '../../web/display.js';
import { OnlyFor } from '../../web/staff-page.js';
import { named } from '../labels.js';

export function spellFact(fact: FactName, record: object, timeZone: string): string {
  const value = valueOf(fact, record);
  if (value === null) return 'Not known';
  if (value instanceof Date) return spellMoment(value, timeZone);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof CORRECTABLE[fact].type === 'string' ? value : named(value);
}

interface Props {
  record: { reference: string; id?: string };
  of?: Correctable['of'];
  timeZone: string;
}

/** A record's facts, each with its way to be corrected. */
export function CorrectableFacts({ record, of, timeZone }: Props) {
  const facts = (Object.entries(CORRECTABLE) as [FactName, Correctable][]).filter(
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
