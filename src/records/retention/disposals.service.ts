import { Injectable } from '@nestjs/common';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { loadEntries } from '../../platform/ledger/history.js';
import { dialable } from '../../platform/text/phone-number.js';
import { sha256 } from '../../platform/text/secrets.js';
import { RequiredText } from '../../platform/web/fields.js';
import { pastDay } from '../../platform/web/past-day.js';
import { Disposal } from '../../spills/disposal.entity.js';
import { Report } from '../../spills/report.entity.js';
import type { Casework } from '../../spills/spill-cases.service.js';
import { CASE_TABLES, TRANSMISSIONS } from './case-tables.js';
import { eraseFromLedger } from './erase-from-ledger.js';
import { withLinked } from './holds.js';
import { OpenMatters } from './open-matters.service.js';

export class DisposalInput {
  @RequiredText("Enter the approval's reference.") approval!: string;
  @RequiredText('Enter the date of the approval.', { format: 'date' }) approvedOn!: string;
}

/** A call or text that summed several cases up may hold the words of any. */
const LEAVE_SHARED_TRANSMISSIONS = `
  UPDATE transmissions SET body = '[disposed of]',
    contents = (SELECT jsonb_agg(one) FROM jsonb_array_elements(contents) one
      WHERE one ->> 'caseId' <> $1)
  WHERE ${TRANSMISSIONS.rows}
    AND EXISTS (SELECT FROM jsonb_array_elements(contents) one WHERE one ->> 'caseId' <> $1)`;

const FORGET_FLAGS = `
  DELETE FROM flagged_addresses flagged WHERE address = ANY ($1)
    AND NOT EXISTS (SELECT FROM deliveries WHERE address = flagged.address)`;

@Injectable()
export class Disposals {
  constructor(private readonly matters: OpenMatters) {}

  /** A spill and its linked reports go together, or not at all. */
  async dispose(main: Casework, { approval, approvedOn: typed }: DisposalInput): Promise<void> {
    const { file, spill, town, by } = main;
    if (spill.linkedTo)
      throw new ConflictError(`This is a report of ${spill.linkedTo}, and is disposed of with it.`);
    const linked = [];
    for (const { reference } of await withLinked(file.manager, [file.id])) {
      if (reference !== file.id) linked.push(await main.alongside(reference));
    }
    const all = [...linked, main];
    const reasons = await this.matters.of(
      file.manager,
      all.map((work) => work.spill),
      file.now,
    );
    if (reasons.length > 0 || !spill.closedAt) throw new ConflictError(reasons.join(' '));

    const disposedOn = town.calendar.dateOf(file.now);
    const approvedOn = pastDay('approvedOn', typed, disposedOn, {
      on: town.calendar.dateOf(spill.closedAt),
      what: 'the case was closed',
      cite: town.townRecords.cite,
    });
    for (const { file } of all) {
      const reports = await file.manager.findBy(Report, { reference: file.id });
      await empty(file, reports);
      await file.manager.insert(Disposal, {
        reference: file.id,
        town: town.id,
        disposedOn,
        disposedBy: by,
        approval,
        approvedOn,
        receipts: reports.map(({ receiptToken }) => sha256(receiptToken)),
      });
      file.record('case.disposed', { approval, approvedOn, ...town.townRecords }, { by });
    }
  }
}

async function empty(file: CaseFile, reports: Report[]): Promise<void> {
  const { manager, id } = file;
  await eraseFromLedger(file, {
    entries: (await loadEntries(manager, id)).flatMap(({ seq, personal }) => (personal ? seq : [])),
    attachments: (await manager.findBy(Attachment, { caseId: id })).map((it) => it.id),
  });
  await manager.query(LEAVE_SHARED_TRANSMISSIONS, [id]);
  for (const { table, rows } of CASE_TABLES)
    await manager.query(`DELETE FROM ${table} WHERE ${rows}`, [id]);
  const addresses = reports.flatMap((it) => [it.reporterEmail, dialable(it.reporterPhone ?? '')]);
  await manager.query(FORGET_FLAGS, [addresses]);
}
