import { capitalized } from '../../platform/text/plain-text.js';
import { Tag } from '../../platform/web/display.js';
import type { PermitView } from './permit-view.js';

export function StatusTag({ view }: { view: PermitView }) {
  const status = view.statusOn();
  const isPending = status === 'applied' || status === 'approved';
  const tone = status === 'in_force' ? 'good' : isPending ? 'busy' : 'bad';
  return <Tag tone={tone}>{capitalized(status.replace('_', ' '))}</Tag>;
}
