import { listDangers, spellAmount } from '../../alerts/content/alert-content.js';
import { sentences } from '../../alerts/messages/call.js';
import { capitalized, clip, spellList } from '../../platform/text/plain-text.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Choices, Input } from '../../platform/web/forms/form.js';
import { stampIncident } from '../response/stand-downs.service.js';
import { headline } from '../summaries/labels.view.js';
import type { Card } from './board.service.js';

export function describeBriefly({ spill, incident: { content } }: Card): string {
  const amount = spellAmount(content);
  return sentences([
    headline(spill),
    amount && capitalized(clip(amount, 60)),
    ...listDangers(content),
  ]);
}

/** `cards` are all those on the screen, among which may be the spill's other reports. */
export function StandDownForm({ card, cards }: { card: Card; cards: Card[] }) {
  const { spill, linked } = card;
  const shown = cards.filter((it) => it === card || linked.includes(it.spill.reference));
  const seen = shown.map(({ incident }) => stampIncident(incident));
  const isGravest = shown.every(
    (it) => it === card || it.incident.severity < card.incident.severity,
  );
  return (
    <ActionForm
      action={`/api/v1/spills/${spill.reference}/stand-down`}
      name={seen.join()}
      summary="Stand down"
      button="Yes, stand down"
      look="danger"
      values={{ scope: spill.linkedTo ? 'report' : 'spill' }}
    >
      <p>
        <strong>{`Stand down ${spill.reference}, ${headline(spill)}?`}</strong> The paging stops,
        and everyone who was told hears why. You can take it back.
      </p>
      {seen.map((stamp) => (
        <input type="hidden" name="seen" value={stamp} />
      ))}
      {linked.length > 0 && isGravest && (
        <p class="error">
          {`This is the gravest report of the spill: ${describeBriefly(card)} If that is true, correct ${spellList(linked)} before you withdraw it.`}
        </p>
      )}
      {linked.length > 0 && (
        <Choices
          name="scope"
          label="How much of it?"
          layout="list"
          options={[
            ['report', `Only this report. The spill stays active as ${spellList(linked)}.`],
            ['spill', `The whole spill, with ${spellList(linked)}. Every crew is called off.`],
          ]}
        />
      )}
      <Input name="reason" label="Why?" hint="The departments are told this." />
    </ActionForm>
  );
}

export function AlertAgainForm({ reference, summary }: { reference: string; summary: string }) {
  return (
    <ActionForm
      action={`/api/v1/spills/${reference}/alert-again`}
      summary={summary}
      button="Page every department again"
      look="danger"
    >
      <Input
        name="reason"
        label="Why?"
        hint="The departments are told this, and must answer again."
      />
    </ActionForm>
  );
}
