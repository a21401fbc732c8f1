import { type Classification, isWorse } from '../../../materials/classification.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { loadGroup } from '../../../spills/linking/group.js';
import { earliestOnset, refuseIfTooEarly } from '../../../spills/onset.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { CLASS_NAMES } from '../../../spills/spill.events.js';
import { CORRECTABLE, type CorrectableName, spellFact } from './correctable.js';

/** Refuses a corrected value that the spill's other facts rule out. */
export async function refuseIfImpossible(
  { file, spill, town }: SpillCase,
  fact: CorrectableName,
  to: unknown,
): Promise<void> {
  const group = await loadGroup(file.manager, file.id);
  const { calendar } = town;
  if (fact === 'classification' && !spill.linkedTo) {
    const worse = group.slice(1).find((it) => isWorse(it.classification, to as Classification));
    if (!worse) return;
    throw new FieldError(
      'value',
      `Its report ${worse.reference} is classed as ${CLASS_NAMES[worse.classification]}, and a spill has the worst class of its reports. Lower that one first, or unlink it.`,
    );
  }
  if (!(to instanceof Date)) return;
  if (fact === 'occurredAt') {
    const known = (['knownAt', 'partyKnewAt'] as const).find((name) => {
      const at = spill[name];
      return at && calendar.dateOf(at) < calendar.dateOf(to);
    });
    if (!known) return;
    const when = spellFact(known, spill, calendar.timeZone);
    throw new FieldError(
      'value',
      `Is after “${CORRECTABLE[known].label}”, ${when}. Correct that first.`,
    );
  }
  const onset = earliestOnset(group);
  refuseIfTooEarly('value', to, onset, calendar);
  if (fact === 'confirmedAt' && calendar.dateOf(to) < calendar.dateOf(onset.receivedAt)) {
    throw new FieldError('value', 'Is before the notice that it confirms.');
  }
}
