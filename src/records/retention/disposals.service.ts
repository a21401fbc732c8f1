import { Injectable } from '@nestjs/common';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { listRetainedTables } from '../../platform/database/retention.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { loadEntries } from '../../platform/ledger/history.js';
import { separateCase } from '../../platform/outbox/delivery-queries.js';
import { dialable } from '../../platform/text/phone-number.js';
import { sha256 } from '../../platform/text/secrets.js';
import { RequiredText } from '../../platform/web/fields.js';
import { pastDay } from '../../platform/web/past-day.js';
import { Disposal } from '../../spills/disposal.entity.js';
import { FINDINGS_ON_FILE } from '../../spills/findings/counted-findings.js';
import { Report } from '../../spills/reports/report.entity.js';
import { type SpillCase, withLinkedReports } from '../../spills/spill-cases.service.js';
import { DisposalObstacles } from './disposal-obstacles.service.js';
import { eraseFromLedger } from './erase-from-ledger.js';
import { CaseDisposed } from './retention.events.js';

export class DisposalInput {
  @RequiredText("Enter the approval's reference.") approval!: string;
  @RequiredText('Enter the date of the approval.', { format: 'date' }) approvedOn!: string;
}

@Injectable()
export class Disposals {
  constructor(private readonly obstacles: DisposalObstacles) {}

  /** A spill and its linked reports go together, or not at all. */
  async dispose(main: SpillCase, { approval, approvedOn: typed }: DisposalInput): Promise<void> {
    const { file, spill, town, by } = main;
    if (spill.linkedTo)
      throw new ConflictError(`This is a report of ${spill.linkedTo}, and is disposed of with it.`);
    // Its linked reports refer to it, and so go first.
    const all = (await withLinkedReports(main)).reverse();
    const reasons = await this.obstacles.of(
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
      const [finding = null] = await file.manager.query<object[]>(
        `${FINDINGS_ON_FILE} AND f.reference = $1`,
        [file.id],
      );
      await empty(file, reports);
      await file.manager.insert(Disposal, {
        reference: file.id,
        town: town.id,
        disposedOn,
        disposedBy: by,
        approval,
        approvedOn,
        receipts: reports.map(({ receiptToken }) => sha256(receiptToken)),
        finding,
      });
      file.record(CaseDisposed, { approval, approvedOn, ...town.townRecords }, { by });
    }
  }
}

async function empty(file: CaseFile, reports: Report[]): Promise<void> {
  const { manager, id } = file;
  const files = await manager.find(Attachment, { where: { caseId: id }, withDeleted: true });
  await eraseFromLedger(file, {
    entries: (await loadEntries(manager, id)).flatMap(({ seq, personal }) => (personal ? seq : [])),
    attachments: files.map((it) => it.id),
  });
  const addresses = reports.flatMap((it) => [it.reporterEmail, dialable(it.reporterPhone ?? '')]);
  await separateCase(file, addresses);
  // In one statement, so that no table has to be emptied before another that refers to it.
  const deletions = listRetainedTables(manager).flatMap(({ table, caseRows }) =>
    caseRows ? `from_${table} AS (DELETE FROM ${table} WHERE ${caseRows})` : [],
  );
  await manager.query(`WITH ${deletions.join()} SELECT`, [id]);
}
