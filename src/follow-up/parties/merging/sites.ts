import type { EntityManager } from 'typeorm';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import { SafetySheet } from '../../../town/sites/safety-sheet.entity.js';
import { Site } from '../../../town/sites/site.entity.js';
import { MOST_CONTACTS, MOST_MATERIALS } from '../../sites/site-form.js';

/** Responders lose nothing that either site had told them, and both posters go on working. */
export async function mergeSites(manager: EntityManager, from: string, into: string) {
  const going = await manager.findOneBy(Site, { partyId: from });
  if (!going) return;
  const kept = await manager.findOneBy(Site, { partyId: into });
  // A code is unique, and the sheets need the old row until they have moved.
  await manager.update(Site, from, { code: from });
  await manager.upsert(Site, { ...(kept ? combine(kept, going) : going), partyId: into }, [
    'partyId',
  ]);
  await manager.query('UPDATE sites SET former_codes = former_codes || $2 WHERE party_id = $1', [
    into,
    [...(going.formerCodes ?? []), ...(kept ? [going.code] : [])],
  ]);
  if (kept) {
    await manager.query('UPDATE spills SET poster_code = $2 WHERE poster_code = $1 AND town = $3', [
      going.code,
      kept.code,
      kept.town,
    ]);
  }
  await manager.update(SafetySheet, { partyId: from }, { partyId: into });
  await manager.delete(Site, from);
}

function combine(kept: Site, going: Site): Site {
  const isNew = ({ phone }: { phone: string }) => !kept.contacts.some((it) => it.phone === phone);
  const contacts = [...kept.contacts, ...going.contacts.filter(isNew)];
  const materials = [...kept.materials, ...going.materials];
  if (contacts.length > MOST_CONTACTS || materials.length > MOST_MATERIALS) {
    throw new ConflictError(
      `A site may list ${MOST_CONTACTS} contacts and ${MOST_MATERIALS} materials, and these two have more. Remove some from either site first.`,
    );
  }
  const shutOffs = [...new Set([kept.shutOffs, going.shutOffs])].filter(Boolean).join('\n') || null;
  return { ...kept, contacts, materials, shutOffs, lastForm: '' };
}
