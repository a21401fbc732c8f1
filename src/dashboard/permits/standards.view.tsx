import { CASEWORKERS } from '../../accounts/staff.js';
import type { Project } from '../../permits/project.js';
import { checkStandards } from '../../permits/standards/check.js';
import { ActionForm } from '../../web/action-form.js';
import { Table, Tag } from '../../web/display.js';
import { Input, Select } from '../../web/form.js';
import { OnlyFor } from '../../web/staff-page.js';
import { named, YES_NO_OR_UNKNOWN } from '../labels.js';

const TONES = { meets: 'good', fails: 'bad', not_stated: 'busy', not_applicable: 'quiet' } as const;

const DEVELOPMENTS = [
  ['new', 'New development'],
  ['redevelopment', 'Redevelopment'],
  ['roadway', 'Only upkeep or improvement of an existing road'],
] as const;

const FIGURES = [
  { solidsPercent: 'Solids removed, %', phosphorusPercent: 'Phosphorus removed, %' },
  { imperviousSqFt: 'Impervious area after, sq ft', retainedCuFt: 'Volume retained, cu ft' },
  { peakBeforeCfs: 'Two-year peak before, cfs', peakAfterCfs: 'Two-year peak after, cfs' },
  { upperBoundInches: 'Atlas 14 upper bound, in', designInches: 'Depth used in design, in' },
  {
    basementFeet: 'To a basement, ft',
    wellFeet: 'To a well, ft',
    groundwaterFeet: 'Above groundwater, ft',
  },
];

export function StandardsView({
  project: { rules, permit },
  api,
}: {
  project: Project;
  api: string;
}) {
  if (!rules.standards) return null;
  const checks = permit.figures ? checkStandards(rules.standards, permit.figures) : [];
  const rows = checks.map(({ standard, cite, result, working }) => [
    `${standard} (${cite})`,
    <Tag tone={TONES[result]}>{named(result)}</Tag>,
    working.join(' '),
  ]);
  return (
    <>
      <h2>Standards</h2>
      <Table
        label="Standards"
        columns={['Standard', 'Result', 'Working']}
        rows={rows}
        empty="No figures yet."
      />
      <OnlyFor roles={CASEWORKERS}>
        <ActionForm
          action={`${api}/figures`}
          summary="Enter the engineer's figures"
          values={{ ...permit.figures }}
          button="Check them"
        >
          <Select name="development" label="Kind of work" options={DEVELOPMENTS} />
          <div class="across">
            <Select
              name="infiltrates"
              label="Has it an infiltration system?"
              options={YES_NO_OR_UNKNOWN}
            />
            <Select
              name="takesParking"
              label="For commercial or industrial parking?"
              options={YES_NO_OR_UNKNOWN}
            />
          </div>
          {FIGURES.map((row) => (
            <div class="across">
              {Object.entries(row).map(([name, label]) => (
                <Input name={name} label={label as string} />
              ))}
            </div>
          ))}
        </ActionForm>
      </OnlyFor>
    </>
  );
}
