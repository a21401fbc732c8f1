import { Injectable } from '@nestjs/common';
import type { Notice } from '../alerts/notice.js';
import type { CaseFile } from '../ledger/case-file.js';
import { isWorse } from '../materials/classification.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { type Account, accountOf } from './account.js';
import { Classifier } from './classifier.js';
import { noticeOf } from './notice-of.js';
import { Report } from './report.entity.js';
import { Revisions } from './revisions.js';
import { Spill } from './spill.entity.js';

export type Addition = Partial<Account & Pick<Report, 'role' | 'reporterPhone'>>;

export interface Added {
  /** The notice as it stood before. */
  before: Notice;
  /** The departments were paged afresh, and so have heard all of it. */
  paged: boolean;
}

/** What a reporter says after their report has been taken, on the same call or by another text. */
@Injectable()
export class Additions {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly classifier: Classifier,
    private readonly revisions: Revisions,
  ) {}

  /**
   * A worse class or another place pages afresh. A reporter's later words never lower the class:
   * that takes a named member of staff. Returns null if nothing is new.
   */
  async add(file: CaseFile, id: string, said: Addition, elsewhere = false): Promise<Added | null> {
    const { manager } = file;
    const report = await manager.findOneByOrFail(Report, { id });
    const fields = Object.entries(said) as [keyof Addition, unknown][];
    const news = fields.filter(([field, value]) => value != null && value !== report[field]);
    if (news.length === 0) return null;

    const spill = await manager.findOneByOrFail(Spill, { reference: file.id });
    const before = noticeOf(spill, report);
    const changes: Addition = Object.fromEntries(news);
    Object.assign(report, changes);
    await manager.update(Report, id, changes);
    file.record('report.added-to', { report: id }, changes);

    const account = accountOf({ ...spill, ...changes });
    const assessment = this.classifier.assess(this.rulebook.get(file.town), account);
    // The same words do not undo a lower class that staff have given them.
    const saysMore = news.some(([field]) =>
      ['material', 'description', 'amount', 'injuries'].includes(field),
    );
    const worse = saysMore && isWorse(assessment.classification, spill.classification);
    const { quantity, guide } = assessment;
    const revised = {
      ...account,
      ...(worse ? assessment : { quantity, guide }),
      dutiesStale: true,
    };
    await manager.update(Spill, file.id, revised);
    if (worse) {
      const { decidingWords, ...decision } = assessment;
      file.record('spill.classified', decision, { decidingWords });
    }

    const notice = await this.revisions.revise(file, { ...spill, ...revised }, report);
    const paged = !spill.imported && (worse || elsewhere);
    if (paged) await this.revisions.pageAfresh(file, spill, notice, before);
    return { before, paged };
  }
}
