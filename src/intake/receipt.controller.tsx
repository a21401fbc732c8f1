import { Controller, Get, Param } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Public } from '../accounts/access.js';
import { Database } from '../database/database.js';
import { Ledger } from '../ledger/ledger.js';
import { receiptPath, Report } from '../spills/report.entity.js';
import { Spills } from '../spills/spills.js';
import { Refusal } from '../web/refusal.js';
import { ReceiptPage } from './receipt.page.js';

@Controller(receiptPath(':token'))
@Public()
@ApiExcludeController()
export class ReceiptController {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  async show(@Param('token') receiptToken: string) {
    const report = await this.database.manager.findOneBy(Report, { receiptToken });
    if (!report)
      throw Refusal.notFound('No receipt has this link. Check that it was copied whole.');
    const standing = await this.spills.standing(report);
    return <ReceiptPage standing={standing} head={await this.ledger.headOf(report.reference)} />;
  }
}
