import { defineStrikeEvents } from '../../cases/strikes/strikes.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { type By, defineEvent, quoting } from '../../platform/ledger/ledger-event.js';
import type { EarlierTotals } from './earlier/earlier-totals.entity.js';
import type { Training } from './training/training.entity.js';

export const TrainingLogged = defineEvent<
  Pick<Training, 'id' | 'day' | 'people'>,
  By & { topic: string }
>(
  'training.logged',
  ({ who, day, people, topic }) =>
    `${who} logged the training of ${people} on ${spellDate(day)}${quoting(topic)}`,
);

export const TrainingMarked = defineStrikeEvents<Pick<Training, 'id' | 'day'>>(
  { struck: 'training.struck', restored: 'training.restored' },
  ({ day }) => `the training of ${spellDate(day)}`,
);

export const TotalsEntered = defineEvent<
  Pick<EarlierTotals, 'through' | 'identified' | 'removed'>,
  By & { source: string }
>(
  'earlier-totals.entered',
  ({ who, through, identified, removed }) =>
    `${who} entered ${identified} identified and ${removed} removed, through ${spellDate(through)}`,
);
