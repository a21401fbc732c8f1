import { capitalized } from '../text/plain-text.js';
import { Tag } from '../web/display.js';
import type { Project } from './project.js';

export function StatusTag({ project }: { project: Project }) {
  const status = project.statusOn();
  const isPending = status === 'applied' || status === 'approved';
  const tone = status === 'in_force' ? 'good' : isPending ? 'busy' : 'bad';
  return <Tag tone={tone}>{capitalized(status.replace('_', ' '))}</Tag>;
}
