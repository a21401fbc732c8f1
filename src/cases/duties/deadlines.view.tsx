import type { Town } from '../../town/rulebook/town.js';
import type { Duty } from './duty.entity.js';
import { DutyCard } from './duty.view.js';
import { type Obligor, whoOwes } from './third-person.js';

interface Props {
  duties: Duty[];
  town: Town;
  now: Date;
  parties: (duty: Duty) => Obligor[];
  /** Said where there are none. */
  empty?: string;
}

/** For staff: each duty with who owes it and how its date was counted. Those still unmet lead. */
export function Deadlines({ duties, town, now, parties, empty = 'None is running.' }: Props) {
  const isOver = ({ metAt, withdrawnAt }: Duty) => Number((metAt ?? withdrawnAt) !== null);
  return (
    <>
      <h2>Deadlines</h2>
      {duties.length === 0 && <p class="hint">{empty}</p>}
      {duties
        .toSorted((a, b) => isOver(a) - isOver(b))
        .map((duty) => (
          <DutyCard
            {...{ duty, now }}
            timeZone={town.calendar.timeZone}
            owedBy={whoOwes(duty, town, parties(duty))}
          />
        ))}
    </>
  );
}

/** A case's page of the clocks that still apply. */
export function deadlinesPart(
  { duties, town, now }: Omit<Props, 'parties'>,
  parties: Props['parties'],
) {
  const standing = duties.filter(({ withdrawnAt }) => !withdrawnAt);
  return {
    label: 'Deadlines',
    content: <Deadlines {...{ town, now, parties }} duties={standing} />,
  };
}
