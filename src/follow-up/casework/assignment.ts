import { requireUnchanged } from '../../platform/web/conflict.js';
import { Text } from '../../platform/web/fields.js';
import type { SpillCase } from '../../spills/spill-cases.service.js';
import { SpillAssigned } from './casework.events.js';
import { stampValue } from './corrections/correctable.js';

export class AssignmentInput {
  @Text({ description: 'Leave it out to unassign.' }) assignee?: string;
  @Text() was?: string;
}

export async function assign({ file, spill, by, change }: SpillCase, input: AssignmentInput) {
  const { assignee = null, was } = input;
  if (assignee === spill.assignee) return;
  requireUnchanged(
    was,
    stampValue(spill.assignee),
    `It is now with ${spill.assignee ?? 'nobody'}.`,
  );
  await change({ assignee });
  file.record(SpillAssigned, {}, { assignee, by });
}
