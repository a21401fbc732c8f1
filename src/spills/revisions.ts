import { Injectable } from '@nestjs/common';
import { Alerts } from '../alerts/alerts.js';
import type { Notice } from '../alerts/notice.js';
import { Updates } from '../alerts/updates.js';
import { Directory } from '../directory/directory.js';
import { Drains } from '../directory/drains/drains.js';
import type { CaseFile } from '../ledger/case-file.js';
import { noticeOf } from './notice-of.js';
import type { Report } from './report.entity.js';
import { Spill } from './spill.entity.js';

/** Brings a spill's alerts up to date, whether a reporter added to it or staff corrected it. */
@Injectable()
export class Revisions {
  constructor(
    private readonly directory: Directory,
    private readonly drains: Drains,
    private readonly alerts: Alerts,
    private readonly updates: Updates,
  ) {}

  async revise(file: CaseFile, spill: Spill, report: Report): Promise<Notice> {
    const notice = noticeOf(spill, report, await this.drains.near(file.manager, spill));
    await this.updates.revise(file, notice);
    return notice;
  }

  /** This undoes a stand-down or a closing, which were decided on the old news. */
  async pageAfresh(file: CaseFile, spill: Spill, notice: Notice, before?: Notice): Promise<void> {
    await file.manager.update(Spill, file.id, { stoodDownAt: null, closedAt: null });
    const roster = spill.practice ? null : await this.directory.rosterOf(file.town, file.manager);
    await this.updates.withdrawAll(file);
    await this.alerts.raiseAfresh(file, notice, roster, before);
  }
}
