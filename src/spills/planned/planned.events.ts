import { spellDate } from '../../platform/calendar/spell.js';
import { By, defineEvent } from '../../platform/ledger/ledger-event.js';
import { PlannedDischarge } from './planned-discharge.entity.js';

export const DischargePlanned = defineEvent<
  Pick<PlannedDischarge, 'id' | 'kind' | 'startsOn' | 'endsOn'>,
  By & Pick<PlannedDischarge, 'who' | 'location' | 'details'>
>(
  'planned.added',
  ({ who, startsOn }) => `${who} noted a discharge planned from ${spellDate(startsOn)}`,
);

export const PlannedWithdrawn = defineEvent<{ id: string }, By>(
  'planned.withdrawn',
  ({ who }) => `${who} withdrew a planned discharge`,
);
