import { type EntityManager, In } from 'typeorm';
import { PrivateLink } from '../../../cases/private-links/private-link.entity.js';
import { Attachment } from '../../../platform/attachments/attachment.entity.js';
import { listRetainedTables } from '../../../platform/database/retention.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { loadHistory, type ParsedEntry } from '../../../platform/ledger/history.js';
import { findEvent } from '../../../platform/ledger/ledger-event.js';
import { APART } from '../../../platform/ledger/parts.js';
import { findDeliveries } from '../../../platform/outbox/delivery-queries.js';
import type { Outbox } from '../../../platform/outbox/outbox.service.js';
import type { Details } from '../../../platform/text/details.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { eraseFromLedger } from '../erase-from-ledger.js';
import { ErasureNote } from '../retention.events.js';
import { scrub } from './scrub.js';
import { eraseWorkedOutPosition } from './worked-out-position.js';

interface Erasure {
  person: Details;
  /** The report or party that they were picked by, and the parties whose contact they are. */
  ids: string[];
  photos: boolean;
  /** What the ledger is told, with their details already taken out. */
  note: ErasureNote;
}

/** Returns what went, or null if the case held nothing of theirs. */
export async function eraseFromCase(file: CaseFile, erasure: Erasure, outbox: Outbox) {
  const { manager, id } = file;
  const { photos, note } = erasure;
  const person = erasure.person.and(await eraseWorkedOutPosition(manager, id, erasure.person));
  const attachments = photos ? await takePhotos(file, erasure) : [];
  const waiting = (await findDeliveries(manager, id)).filter(({ status }) => status === 'pending');
  await outbox.withdraw(
    file,
    waiting.filter(({ address }) => person.addresses.areIn(address)),
  );

  const quoting = (await loadHistory(manager, id)).filter(({ personal }) => person.areIn(personal));
  const entries = quoting.map(({ seq }) => seq);
  // A saved e-mail cannot be edited, so it goes whole.
  for (const { data, personal } of quoting.filter(({ type }) => type === 'mail.filed')) {
    const theirs = photos && person.addresses.areIn(personal?.sender) ? data.photos : [];
    attachments.push(...([data.original ?? [], theirs].flat() as string[]));
  }
  let found = entries.length + attachments.length > 0;
  for (const table of listRetainedTables(manager)) {
    found = (await scrub(manager, table, table.caseRows ?? table.copiedRows, id, person)) || found;
  }
  if (!found) return null;
  const remainders = keepRemainders(quoting, person);
  await eraseFromLedger(file, { entries, attachments }, { ...note, remainders });
  return { reference: id, entries: entries.length, files: attachments.length };
}

/** The record of who had access to the town's data is nobody's to erase. */
const OF_ACCESS = /^(account|token)\./;

/** The town's own chain holds all that belongs to no case, and the originals of what was copied to these. */
export async function eraseFromTownChain(file: CaseFile, references: string[], erasure: Erasure) {
  const { person, note } = erasure;
  const ids = [...erasure.ids, ...(await findCopied(file.manager, references))];
  const quoting = (await loadHistory(file.manager, file.id)).filter(({ type, data, personal }) => {
    const isTheirs = ids.some((id) => id === data.party || id === data.id);
    return !OF_ACCESS.test(type) && (isTheirs ? person : person.addresses).areIn(personal);
  });
  if (quoting.length === 0) return;
  const gone = { entries: quoting.map(({ seq }) => seq), attachments: [] };
  await eraseFromLedger(file, gone, { ...note, remainders: keepRemainders(quoting, person) });
}

const keepRemainders = (quoting: ParsedEntry[], person: Details) =>
  Object.fromEntries(
    quoting
      .filter(({ type }) => type !== APART && !findEvent(type)?.routine)
      .map(({ seq, personal }) => [seq, person.takenFrom(personal)]),
  );

async function findCopied(manager: EntityManager, references: string[]): Promise<string[]> {
  const rows: { id: string }[] = [];
  for (const { table, copiedRows } of listRetainedTables(manager)) {
    if (!copiedRows) continue;
    const query = `SELECT id FROM ${table} WHERE ${copiedRows}`;
    for (const id of references) rows.push(...(await manager.query<typeof rows>(query, [id])));
  }
  return rows.map(({ id }) => id);
}

/** Stops those still to be fetched, and returns the ids of those that are here. */
async function takePhotos({ manager, id: caseId }: CaseFile, { person, ids }: Erasure) {
  const reportIds = (await manager.findBy(Report, { reference: caseId }))
    .filter(
      (it) => ids.includes(it.id) || person.addresses.areIn([it.reporterPhone, it.reporterEmail]),
    )
    .map(({ id }) => id);
  for (const { table } of listRetainedTables(manager).filter(({ photos }) => photos)) {
    await manager.query(`DELETE FROM ${table} WHERE report_id = ANY ($1)`, [reportIds]);
  }
  const links = await manager.findBy(PrivateLink, [
    { caseId, reportId: In(reportIds) },
    { caseId, partyId: In(ids) },
  ]);
  const photos = await manager.find(Attachment, {
    where: [
      { caseId, isPhoto: true, reportId: In(reportIds) },
      { caseId, isPhoto: true, linkId: In(links.map(({ id }) => id)) },
    ],
    withDeleted: true,
  });
  return photos.map(({ id }) => id);
}
