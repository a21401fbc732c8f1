// These go on the town's own chain. Those about a screening go on its case's chain too.
import { defineStrikeEvents } from '../../cases/strikes/strikes.js';
import {
  type By,
  type ByWithReason,
  defineEvent,
  quoting,
} from '../../platform/ledger/ledger-event.js';
import {
  type Observed,
  type Sample,
  spellReadings,
  spellVerdict,
} from '../../spills/entries/sample.js';
import type { Rank } from './register/outfall.entity.js';

interface ScreenedAt {
  outfall: string;
  manhole?: string | null;
}
type Entry = ScreenedAt & { id: string; at: Date };

export const spellScreenedAt = ({ outfall, manhole }: ScreenedAt) =>
  `${manhole ? `manhole ${manhole}, above ` : ''}outfall ${outfall}`;

export const Screened = defineEvent<Entry & { sample: Sample }, By & { notes: string | null }>(
  'outfall.screened',
  ({ who, notes, sample, ...place }) => [
    `${who} screened ${spellScreenedAt(place)}${quoting(notes)}`,
    spellReadings(sample),
    spellVerdict(sample),
  ],
  { happened: 'at' },
);

export const ScreeningResultsAdded = defineEvent<Entry & { results: Observed; sample: Sample }, By>(
  'outfall.results-added',
  ({ who, results, sample, ...place }) => [
    `${who} added results for ${spellScreenedAt(place)}`,
    spellReadings(results),
    spellVerdict(sample),
  ],
);

export const OutfallRanked = defineEvent<ScreenedAt & { rank: Rank | null }, ByWithReason>(
  'outfall.ranked',
  ({ who, outfall, rank, reason }) =>
    rank
      ? `${who} ranked outfall ${outfall} as ${rank}${quoting(reason)}`
      : `${who} left the rank of outfall ${outfall} to the map layer${quoting(reason)}`,
);

export const CatchmentInvestigated = defineEvent<Entry, By & { notes: string }>(
  'outfall.investigated',
  ({ who, outfall, notes }) =>
    `${who} finished investigating the catchment of outfall ${outfall}${quoting(notes)}`,
  { happened: 'at' },
);

export const OutfallEntryMarked = defineStrikeEvents<Entry>(
  { struck: 'outfall.entry-struck', restored: 'outfall.entry-restored' },
  ({ at, ...place }, { time }) => `the entry of ${time(at)} for ${spellScreenedAt(place)}`,
);
