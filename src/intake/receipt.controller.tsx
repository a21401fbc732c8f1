import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Response } from 'express';
import { Public } from '../accounts/access.js';
import { Attachments } from '../attachments/attachments.js';
import { Database } from '../database/database.js';
import { Ledger } from '../ledger/ledger.js';
import { FACILITY_KINDS, type FacilityKind } from '../rulebook/facts.js';
import { Additions } from '../spills/additions.js';
import { receiptPath, Report } from '../spills/report.entity.js';
import { Spills } from '../spills/spills.js';
import { OneOf } from '../web/fields.js';
import { Refusal } from '../web/refusal.js';
import { seeOther } from '../web/reply.js';
import { ReceiptPage } from './receipt.page.js';

class Claim {
  @OneOf(FACILITY_KINDS) facilityKind?: FacilityKind;
}

@Controller(receiptPath(':token'))
@Public()
@ApiExcludeController()
export class ReceiptController {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly additions: Additions,
    private readonly attachments: Attachments,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  async show(@Param('token') token: string) {
    const report = await this.find(token);
    const standing = await this.spills.standing(report);
    const attachments = await this.attachments.of(report.reference);
    const head = await this.ledger.headOf(report.reference);
    const own = attachments.filter(({ reportId }) => reportId === report.id);
    return <ReceiptPage standing={standing} attachments={own} head={head} />;
  }

  /** Someone in a hurry skips the question on the form. Answering it here pages nobody again. */
  @Post('mine')
  async claim(
    @Param('token') token: string,
    @Body() { facilityKind }: Claim,
    @Res({ passthrough: true }) response: Response,
  ) {
    const { id, reference } = await this.find(token);
    await this.ledger.withCase(reference, (file) =>
      this.additions.add(file, id, { role: 'responsible', facilityKind }),
    );
    return seeOther(response, `${receiptPath(token)}#duties`);
  }

  private async find(receiptToken: string): Promise<Report> {
    const report = await this.database.manager.findOneBy(Report, { receiptToken });
    if (report) return report;
    throw Refusal.notFound('No receipt has this link. Check that it was copied whole.');
  }
}
