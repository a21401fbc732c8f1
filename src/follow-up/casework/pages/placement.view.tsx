import { spellCoordinates } from '../../../alerts/content/alert-content.js';
import { describePlacement } from '../../../alerts/content/placement-wording.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import { withFullStop } from '../../../platform/text/plain-text.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Hidden } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { type Spill, spillPage } from '../../../spills/spill.entity.js';
import type { Match } from '../../../town/places/gazetteer/match.js';
import { currentValue, stampValue } from '../corrections/correctable.js';

/** Where the position came from, and the ways to put it right. Each is a correction of the point. */
export function PlacementSection({ spill }: { spill: Spill }) {
  const { placement, reference } = spill;
  if (!placement) return null;
  const hasPosition = spill.latitude !== null;
  const { candidates, conflict } = placement;
  // The middle of a long street is nobody's idea of where the spill is.
  const choices = [...candidates, ...(conflict ? [conflict] : [])].filter(
    (it) => it.precision !== 'street',
  );
  const isInDoubt = conflict !== null || (!hasPosition && placement.source !== 'staff');
  const correction = (name: string, button: string, reason: string, point?: Match) => (
    <ActionForm
      action={`/api/v1/spills/${reference}/corrections`}
      values={{
        fact: 'point',
        value: point && spellCoordinates(point),
        reason,
        was: stampValue(currentValue('point', spill)),
      }}
      look="small"
      {...{ name, button }}
    >
      <Hidden name="fact" />
      <Hidden name="value" />
      <Hidden name="reason" />
    </ActionForm>
  );
  return (
    <div class={isInDoubt ? 'panel' : undefined}>
      <p>
        <strong>Position:</strong> {withFullStop(describePlacement(placement, hasPosition))}
      </p>
      <OnlyFor roles={RESPONDERS}>
        <div class="buttons placement">
          {choices.map((it, index) =>
            correction(
              `choice-${index}`,
              `Use ${tellApart(it, choices)}`,
              `Chose ${it.label}.`,
              it,
            ),
          )}
          <a class="button secondary small" href={`${spillPage(reference)}/correct?fact=point`}>
            {hasPosition ? 'Move the pin' : 'Put a pin on the map'}
          </a>
          {hasPosition && correction('clear', 'Clear the pin', 'The pin was wrong.')}
        </div>
        {!spill.closedAt && !spill.imported && (
          <p class="hint">The departments are told of any change.</p>
        )}
      </OnlyFor>
    </div>
  );
}

/** Two streets that meet twice give two corners of one name. */
function tellApart(match: Match, all: Match[]): string {
  const [other, third] = all.filter((it) => it !== match && it.label === match.label);
  if (!other) return match.label;
  const [north, east] = [match.latitude - other.latitude, match.longitude - other.longitude];
  const way =
    Math.abs(north) > Math.abs(east) ? (north > 0 ? 'north' : 'south') : east > 0 ? 'east' : 'west';
  return `${match.label} (${third ? spellCoordinates(match) : `the ${way}ern one`})`;
}
