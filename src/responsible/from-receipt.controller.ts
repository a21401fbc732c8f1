import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../accounts/access.js';
import { Database } from '../database/database.js';
import { privatePath } from '../directory/parties/private-link.entity.js';
import { PrivateLinks } from '../directory/parties/private-links.js';
import { Ledger } from '../ledger/ledger.js';
import { receiptPath, Report } from '../spills/report.entity.js';
import { Refusal } from '../web/refusal.js';
import { seeOther } from '../web/reply.js';

@Controller()
@Public()
@ApiExcludeController()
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
      throw Refusal.notFound('This receipt has no page of duties. Ask the town for your link.');
    return seeOther(response, privatePath(link.token));
  }
}
