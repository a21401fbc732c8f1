import { Get, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { chooseLanguage } from '../../platform/web/translation.js';
import { receiptPath, Report } from '../../spills/reports/report.entity.js';
import { FiledHold } from './filed-hold.entity.js';
import { heldPath } from './held-report.js';
import { HeldReports } from './held-reports.job.js';
import { HeldPage } from './held.page.js';

/** A held report's receipt, which gives way to the full one once the report is filed. */
@PublicPages(heldPath(':token'))
export class HeldController {
  constructor(
    private readonly held: HeldReports,
    private readonly database: Database,
    private readonly watch: DatabaseWatch,
  ) {}

  @Get()
  async show(@Param('token') token: string, @Res({ passthrough: true }) response: Response) {
    const held = this.held.all.find((it) => it.token === token);
    if (held) {
      chooseLanguage(response, held.said.language);
      return <HeldPage status={this.held.statusOf(held)} />;
    }
    const report = await this.watch.orRefuse(() => this.findFiled(token));
    if (!report) throw new NotFoundError(MESSAGES.receiptNotFound);
    const language = chooseLanguage(response, report.language);
    const query = language === report.language ? '' : `?lang=${language}`;
    return seeOther(response, receiptPath(report.receiptToken) + query);
  }

  private async findFiled(token: string): Promise<Report | null> {
    const { manager } = this.database;
    const filed = await manager.findOneBy(FiledHold, { token });
    return filed && manager.findOneBy(Report, { id: filed.reportId });
  }
}
