import { Injectable } from '@nestjs/common';
import { Alerts } from '../alerts/alerts.js';
import type { Notice } from '../alerts/notice.js';
import { Updates } from '../alerts/updates.js';
import { Directory } from '../directory/directory.js';
import { Drains } from '../directory/drains/drains.js';
import type { CaseFile } from '../ledger/case-file.js';
import { isWorse } from '../materials/classification.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { type Account, accountOf } from './account.js';
import { Classifier } from './classifier.js';
import { noticeOf } from './notice-of.js';
import { Report } from './report.entity.js';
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
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly alerts: Alerts,
    private readonly updates: Updates,
    private readonly drains: Drains,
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

    const current = { ...spill, ...revised };
    const notice = noticeOf(current, report, await this.drains.near(manager, current));
    const paged = !spill.imported && (worse || elsewhere);
    await this.updates.revise(file, notice);
    if (paged) {
      await manager.update(Spill, file.id, { stoodDownAt: null, closedAt: null });
      const roster = spill.practice ? null : await this.directory.rosterOf(file.town, manager);
      await this.alerts.raiseAfresh(file, notice, roster, before);
    }
    return { before, paged };
  }
}
