import { Choices, Input, Select } from '../../../platform/web/forms/form.js';
import { byName } from '../../../platform/web/forms/options.js';
import type { Party } from '../../../town/parties/party.entity.js';

const MOST_AS_BOXES = 40;

export function ViolationFields({ parties }: { parties: Party[] }) {
  const options = byName(parties);
  const violators = {
    name: 'violatorIds',
    label: 'Who committed it',
    hint: 'Add them under Parties first.',
    options,
  };
  return (
    <>
      <Input
        name="description"
        label="The violation"
        hint="It goes into each letter. Name no witness."
        rows={3}
      />
      <div class="across">
        <Input name="happenedOn" label="On" type="date" />
        <Input name="property" label="Property and parcel" />
      </div>
      {options.length > MOST_AS_BOXES ? (
        <Select {...violators} />
      ) : (
        <Choices {...violators} several />
      )}
      <Select
        name="ownerId"
        label="The property's owner"
        options={byName(parties, 'Not known yet')}
      />
    </>
  );
}
