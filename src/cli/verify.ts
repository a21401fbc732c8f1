import type { Settings } from '../platform/settings/settings.js';
import { readDigest } from '../records/evidence/digest-heads.js';
import { verifyPacket } from '../records/evidence/verify/packet.js';

/** A packet is checked by people who have no installation, so it loads no settings. */
export async function verify(settings: () => Settings, packet?: string, digestFile?: string) {
  const digest = digestFile === undefined ? undefined : await readDigest(digestFile);
  if (packet !== undefined) return verifyPacket(packet, digest);

  const { withTasks } = await import('./run-task.js');
  return withTasks(settings(), ({ run }) => run('verify', { digest }));
}
