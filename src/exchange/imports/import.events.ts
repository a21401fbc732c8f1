import { By, defineEvent, phrase } from '../../platform/ledger/ledger-event.js';
import { SpillDetails } from '../../spills/spill-details.js';
import { Spill } from '../../spills/spill.entity.js';
import { CLASS_NAMES, describeDetails } from '../../spills/spill.events.js';

type FromLog = By & { log: string };

export const SpillImported = defineEvent<
  Pick<Spill, 'receivedAt' | 'classification'> & { row: number },
  Partial<SpillDetails> & FromLog & { columns: string[] }
>(
  'spill.imported',
  (it, lookups) => [
    `The spill was reported, according to row ${it.row} of ${it.log ?? 'an earlier log'}`,
    ...describeDetails(it, lookups),
    it.columns?.join('; '),
    `${it.who} imported it, classed as ${CLASS_NAMES[it.classification]}`,
  ],
  { happened: 'receivedAt', midnightMeansDay: true },
);

export const LogImported = defineEvent<{ rows: number; imported: number }, FromLog>(
  'log.imported',
  ({ who, imported, log }) => `${who} imported ${imported} spills${phrase(' from ', log)}`,
);
