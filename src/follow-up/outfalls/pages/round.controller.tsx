import { Get, Query } from '@nestjs/common';
import { StaffPages } from '../../../platform/auth/access.guard.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import { Text } from '../../../platform/web/fields.js';
import { Checkbox, Input, type Option, Select } from '../../../platform/web/forms/form.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import type { Spot } from '../../../town/places/geometry.js';
import type { Town } from '../../../town/rulebook/town.js';
import { FieldPage } from '../../field/field.page.js';
import { MoreObservations, Observations } from '../../field/fields.view.js';
import { FIELD_PAGES } from '../../field/paths.js';
import { Catchments } from '../catchments.service.js';
import { isDue } from '../outfall-status.js';
import { OutfallStatuses } from '../outfall-statuses.service.js';
import { FoundOutfall } from '../register/found-outfall.decorator.js';
import {
  nameOutfall,
  outfallApi,
  outfallPage,
  type TownOutfall,
} from '../register/outfall.entity.js';
import { spellWhere } from './status.view.js';

class Chosen {
  @Text() outfall?: string;
  @Text() manhole?: string;
}

interface Stop extends Spot {
  value: string;
  name: string;
  detail: string | null;
  isDue?: boolean;
}

@StaffPages(`${FIELD_PAGES}/outfalls`, RESPONDERS)
export class RoundController {
  constructor(
    private readonly outfallStatuses: OutfallStatuses,
    private readonly catchments: Catchments,
  ) {}

  @Get(':town')
  async round(@ServedTown() town: Town, @Query() { outfall }: Chosen) {
    const stops = (await this.outfallStatuses.search([town]))
      .filter((it) => it.outfall.onMap)
      .map(({ outfall: it, ...status }): Stop => ({
        ...it,
        value: it.id,
        name: nameOutfall(it),
        detail: spellWhere(it),
        isDue: isDue(status),
      }));
    return (
      <FieldPage
        title="Outfall round"
        caption={town.name}
        back={['/staff/outfalls', 'All outfalls']}
        action={`/api/v1/towns/${town.id}/screenings`}
        values={{ outfall }}
        required={['outfall', 'flowing']}
        button="Save the screening"
      >
        <Questions town={town} name="outfall" label="Outfall" stops={stops} />
      </FieldPage>
    );
  }

  @Get(':town/:id')
  async manholes(@FoundOutfall() { town, outfall }: TownOutfall, @Query() { manhole }: Chosen) {
    const placed = (await this.catchments.pipesAbove(town, outfall))?.placed ?? [];
    const stops = placed.map((it): Stop => ({
      ...it,
      value: it.key,
      name: it.key,
      detail: it.street,
    }));
    return (
      <FieldPage
        title={`Manholes above outfall ${nameOutfall(outfall)}`}
        caption={town.name}
        back={[`${outfallPage(outfall)}#trace`, 'See which to check next']}
        action={`${outfallApi(outfall)}/manholes`}
        values={{ manhole }}
        required={['manhole', 'flowing']}
        button="Save the check"
      >
        <Questions town={town} name="manhole" label="Manhole" stops={stops} />
      </FieldPage>
    );
  }
}

/** A plain list, since a phone's own is quick with one thumb, and the nearest are offered beside it. */
function Questions({
  town,
  name,
  label,
  stops,
}: {
  town: Town;
  name: string;
  label: string;
  stops: Stop[];
}) {
  const options = stops.map((it): Option => [
    it.value,
    [it.name, it.detail, it.isDue && 'due'].filter(Boolean).join(', '),
  ]);
  const places = stops.map((it) => [it.value, it.name, it.latitude, it.longitude]);
  return (
    <>
      <Select name={name} label={label} options={[['', 'Choose'], ...options]} />
      <p
        id="nearest"
        role="group"
        aria-label="The nearest"
        data-field={name}
        data-places={JSON.stringify(places)}
      />
      <Observations program={town.program} />
      <Input name="notes" label="Notes" rows={2} />
      <MoreObservations program={town.program} />
      <Checkbox
        name="alert"
        label="Page the departments"
        hint="For oil, chemicals or anything that cannot wait. Signs of sewage open a case either way."
      />
    </>
  );
}
