import type { INestApplicationContext } from '@nestjs/common';
import type { Staff } from '../../platform/auth/staff.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { nameLog } from './import.entity.js';
import { countSpills } from './import.events.js';
import { describeStatus } from './past-imports.page.js';
import { PastImports } from './past-imports.service.js';

export interface UndoRequest {
  id: string;
  reason: string;
  keepWorked?: boolean;
  dryRun?: boolean;
}

/** Returns what `import list` prints. */
export async function listImports(app: INestApplicationContext, { town }: { town: string }) {
  const { id, calendar } = app.get(Rulebook).get(town);
  const lines = (await app.get(PastImports).list({ towns: [id] })).map((past) =>
    [
      past.id,
      calendar.dateOf(past.importedAt),
      describeStatus(past),
      countSpills(past.spills),
      nameLog(past),
    ].join('  '),
  );
  return lines.join('\n') || 'No log has been imported yet.';
}

/** Returns what `import undo` prints. */
export async function undoImport(app: INestApplicationContext, request: UndoRequest, staff: Staff) {
  const imports = app.get(PastImports);
  if (!request.dryRun) {
    const { removed, kept } = await imports.undo(request.id, staff, request);
    return `${countSpills(removed)} removed, ${kept} kept.`;
  }
  const { obstacles, removable, kept } = await imports.check(request.id, staff);
  return [
    ...obstacles.map(({ reference, reason }) => `${reference} ${reason}.`),
    `${countSpills(removable)} would be removed, ${kept} kept.`,
  ].join('\n');
}
