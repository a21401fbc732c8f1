import { Get, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { LANGUAGES } from '../../platform/text/language.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { receiptPath, Report } from '../../spills/reports/report.entity.js';

@PublicPages()
export class FromReceiptController {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly links: PrivateLinks,
  ) {}

  @Get(`${receiptPath(':token')}/duties`)
  async open(@Param('token') receiptToken: string, @Res({ passthrough: true }) response: Response) {
    const report = await this.database.manager.findOneBy(Report, {
      receiptToken,
      role: 'responsible',
    });
    const link =
      report &&
      (await this.ledger.withCase(report.reference, (file) =>
        this.links.ensureFor(file, { reportId: report.id }),
      ));
    if (!link)
      throw new NotFoundError('This receipt has no page of duties. Ask the town for your link.');
    const language = LANGUAGES.find((it) => it === response.req.query.lang);
    return seeOther(response, privatePath(link.token) + (language ? `?lang=${language}` : ''));
  }
}
