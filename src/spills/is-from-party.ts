import { dialable } from '../platform/text/phone-number.js';
import type { Party } from '../town/parties/party.entity.js';
import type { Report } from './report.entity.js';

/** Anyone can say that they are responsible. It counts once staff give the party their address. */
export function isFromParty({ role, reporterEmail, reporterPhone }: Report, party: Party): boolean {
  const sameEmail = party.email !== null && reporterEmail === party.email;
  const samePhone = party.phone !== null && dialable(reporterPhone ?? '') === party.phone;
  return role === 'responsible' && (sameEmail || samePhone);
}
