import { phrase } from '../../platform/ledger/ledger-event.js';
import { defineStrikeEvents } from '../strikes/strikes.js';

export const FileMarked = defineStrikeEvents<{ id: string; seq?: number }, { name: string }>(
  { struck: 'attachment.struck', restored: 'attachment.restored' },
  ({ name }) => `a file${phrase(', ', name)}`,
);
