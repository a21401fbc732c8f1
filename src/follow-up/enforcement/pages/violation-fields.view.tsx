import { Input } from '../../../platform/web/forms/form.js';
import { PartyPicker } from '../../../town/parties/party-picker.view.js';
import type { PartyChoice } from '../../../town/parties/party.entity.js';

export function ViolationFields({ parties }: { parties: PartyChoice[] }) {
  return (
    <>
      <DescriptionField />
      <div class="across">
        <Input name="happenedOn" label="On" type="date" />
        <Input
          name="property"
          label="Property and parcel"
          hint="Where it happened, and not where mail goes."
        />
      </div>
      <PartyPicker
        name="violatorIds"
        label="Who committed it"
        hint="Add them under Parties first."
        parties={parties}
        several
      />
      <PartyPicker
        name="ownerId"
        label="The property's owner"
        none="Not known yet"
        parties={parties}
      />
    </>
  );
}

export const DescriptionField = () => (
  <Input
    name="description"
    label="The violation"
    hint="It goes into each letter. Name no witness."
    rows={3}
  />
);
