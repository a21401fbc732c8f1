import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Attachment } from '../../../platform/attachments/attachment.entity.js';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import type { ReadFile } from '../../../platform/attachments/read-file.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import type { ChainHead } from '../../../platform/ledger/chain.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import type { Language } from '../../../platform/text/language.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { refuseIfDisposed, withReceipt } from '../../../spills/disposal.entity.js';
import { receiptPath, Report } from '../../../spills/reports/report.entity.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { UNWORKED } from '../../../spills/spill.entity.js';
import { PhotoRestored, PhotoWithdrawn } from '../../../spills/spill.events.js';
import { Spills, type SpillStatus } from '../../../spills/spills.service.js';
import type { FacilityKind } from '../../../town/rulebook/facts.js';
import { mayClaim } from '../may-claim.js';
import { HeldAnswers } from './held-answers.service.js';
import type { Duty } from '../../../cases/duties/duty.entity.js';

export const MOST_PHOTOS = 10;

export interface Receipt extends SpillStatus {
  attachments: Attachment[];
  head: ChainHead;
  mayClaim: boolean;
}

/** A receipt's address, or one under it, that keeps the language in which it is being read. */
export function receiptIn(language: Language, report: Report, under = ''): string {
  const query = language === report.language ? '' : `?lang=${language}`;
  return receiptPath(report.receiptToken) + under + query;
}

/** All that a reporter may see and do. Nothing said by staff or by another reporter gets past it. */
@Injectable()
export class Receipts {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly classifier: Classifier,
    private readonly additions: Additions,
    private readonly attachments: Attachments,
    private readonly ledger: Ledger,
    private readonly heldAnswers: HeldAnswers,
  ) {}

  async find(receiptToken: string): Promise<Report> {
    const report = await this.database.manager.findOneBy(Report, { receiptToken });
    if (report) return report;
    await refuseIfDisposed(this.database.manager, withReceipt(receiptToken));
    throw new NotFoundError(MESSAGES.receiptNotFound);
  }

  /** The spill's class and progress, with this report's own words in place of the spill's. */
  forReporter({
    spill,
    report,
    town,
    incident,
    departments,
    duties,
    dutiesStale,
    now,
  }: SpillStatus): SpillStatus {
    const { reference, practice, classification, urgent, stoodDownAt } = spill;
    const { closedAt, outcome } = spill;
    const own = this.classifier.assess(town, report);
    return {
      spill: {
        ...UNWORKED,
        ...pickDetails(report),
        reference,
        practice,
        classification,
        urgent,
        stoodDownAt,
        closedAt,
        town: town.id,
        receivedAt: report.receivedAt,
        decidingWords: own.classification === classification ? own.decidingWords : [],
        guide: own.guide,
        quantity: own.quantity,
        outcome: closedAt && outcome,
      },
      dutiesStale,
      incident: incident && { revision: incident.revision, standDown: null, dispatchNumber: null },
      departments: departments.map(({ alert, ...progress }) => ({
        ...progress,
        problems: [],
        alert: { ...alert, acknowledgedBy: null },
      })),
      duties: duties.filter((duty) => binds(duty, report)),
      report,
      town,
      now,
    };
  }

  async of(report: Report): Promise<Receipt> {
    const whole = await this.spills.loadStatus(report);
    this.heldAnswers.remember(whole);
    const status = this.forReporter(whole);
    const attachments = await this.attachments.of(report.reference);
    return {
      ...status,
      attachments: attachments.filter((it) => it.reportId === report.id && !it.withdrawnAt),
      head: await this.ledger.findHead(report.reference),
      mayClaim: await mayClaim(this.database.manager, report),
    };
  }

  /** Someone in a hurry skips the question on the form. Answering it later pages nobody again. */
  async claim(report: Report, facilityKind: FacilityKind | undefined): Promise<void> {
    await this.ledger.transaction(async (transaction) => {
      const file = await transaction.lock(report.reference);
      if (!(await mayClaim(file.manager, report))) {
        throw new ConflictError(MESSAGES.tooLateToClaim);
      }
      await this.additions.add(
        transaction,
        report,
        { role: 'responsible', facilityKind },
        { news: null },
      );
    });
  }

  /** False where the report has no room for it. */
  addPhoto({ id, reference }: Report, photo: ReadFile): Promise<boolean> {
    return this.ledger.withCase(reference, async (file) => {
      const withdrawn = await file.manager.findOneBy(Attachment, {
        caseId: reference,
        reportId: id,
        sha256: sha256(photo.original),
        withdrawnAt: Not(IsNull()),
      });
      if (!withdrawn) return this.attachments.addWithin(MOST_PHOTOS, file, photo, id);
      await file.manager.update(Attachment, withdrawn.id, { withdrawnAt: null });
      file.record(PhotoRestored, { attachment: withdrawn.id }, { name: withdrawn.name });
      return true;
    });
  }

  /** It is not deleted: whoever caused a spill must not be able to destroy its evidence. */
  async withdrawPhoto({ id, reference }: Report, token: string): Promise<void> {
    await this.ledger.withCase(reference, async (file) => {
      const own = { caseId: reference, reportId: id, token };
      const photo = await file.manager.findOneBy(Attachment, own);
      if (!photo) throw new NotFoundError(MESSAGES.photoNotFound);
      if (photo.withdrawnAt) return;
      await file.manager.update(Attachment, photo.id, { withdrawnAt: file.now });
      file.record(PhotoWithdrawn, { attachment: photo.id }, { name: photo.name });
    });
  }
}

/** A duty that each report starts has that report's id in its key. */
function binds({ rule, key, clock }: Duty, { role, id }: Report): boolean {
  if (rule.who === 'anyone') return key === clock || key.endsWith(id) || role === 'responsible';
  return role === 'responsible' && rule.who !== 'town';
}
