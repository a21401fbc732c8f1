import { ArrayContains, type EntityManager, In, IsNull } from 'typeorm';
import { CaseLink } from '../../cases/case-link.view.js';
import { clip } from '../../platform/text/plain-text.js';
import { Table } from '../../platform/web/display.js';
import { Violation } from '../enforcement/violation.entity.js';
import { Permit } from '../permits/permit.entity.js';
import { PermitStep } from '../permits/steps/step.entity.js';

/** Those in which it is a violator or the owner, and the permits that it applied for or took over. */
export async function findPartyCases(manager: EntityManager, partyId: string) {
  const order = { openedAt: 'DESC' } as const;
  const asParty = [{ violatorIds: ArrayContains([partyId]) }, { ownerId: partyId }];
  const transfer = { partyId, kind: 'permit.transferred', reversedAt: IsNull() } as const;
  const taken = (await manager.findBy(PermitStep, transfer)).map(({ reference }) => reference);
  const asHolder = [{ applicantId: partyId }, { reference: In(taken) }];
  return {
    violations: await manager.find(Violation, { where: asParty, order }),
    permits: await manager.find(Permit, { where: asHolder, order }),
  };
}

export function PartyCases({ violations, permits }: Awaited<ReturnType<typeof findPartyCases>>) {
  return (
    <>
      <h2>Enforcement cases</h2>
      <Table
        label="Enforcement cases"
        columns={['Case', 'Violation', 'Status']}
        rows={violations.map(({ reference, description, closedAt }) => [
          <CaseLink reference={reference} kind="enforcement" />,
          clip(description, 160),
          closedAt ? 'Closed' : 'Open',
        ])}
        empty="None."
      />
      <h2>Permits</h2>
      <Table
        label="Permits"
        columns={['Permit', 'Project', 'Where']}
        rows={permits.map(({ reference, project, address }) => [
          <CaseLink reference={reference} kind="permit" />,
          project,
          address,
        ])}
        empty="None."
      />
    </>
  );
}
