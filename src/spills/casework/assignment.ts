import { requireUnchanged } from '../../web/conflict.js';
import { Text } from '../../web/fields.js';
import type { Casework } from './cases.js';
import { stampOf } from './correctable.js';

export class AssignmentInput {
  @Text({ description: 'Leave it out to unassign.' }) assignee?: string;
  @Text() was?: string;
}

export async function assign({ file, spill, by, change }: Casework, input: AssignmentInput) {
  const { assignee = null, was } = input;
  requireUnchanged(was, stampOf(spill.assignee), `It is now with ${spill.assignee ?? 'nobody'}.`);
  await change({ assignee });
  file.record('spill.assigned', {}, { assignee, by });
}
