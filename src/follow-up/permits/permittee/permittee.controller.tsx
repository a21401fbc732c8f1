import { Body, Get, Param, Post } from '@nestjs/common';
import { PrivateLinks } from '../../../cases/private-links/private-links.service.js';
import { PublicPages } from '../../../platform/auth/access.guard.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { RequiredText } from '../../../platform/web/fields.js';
import { pdfDownload } from '../../../platform/web/pdf-download.js';
import { PermitCases, permitteePath } from '../permit-cases.service.js';
import { recordPermitStep } from '../steps/recording.js';
import { mayCertify, PermitteePage } from './permittee.page.js';

class CertificationInput {
  @RequiredText('Say what was done in the last 12 months.') text!: string;
  @RequiredText('Sign with your full name.') signedBy!: string;
}

@PublicPages(permitteePath(':token'))
export class PermitteeController {
  constructor(
    private readonly links: PrivateLinks,
    private readonly cases: PermitCases,
  ) {}

  @Get()
  async show(@Param('token') token: string) {
    return <PermitteePage view={await this.open(token)} path={permitteePath(token)} />;
  }

  @Get('papers/:step')
  async paper(@Param('token') token: string, @Param('step') id: string) {
    const paper = (await this.open(token)).validSteps.find((step) => step.id === id)?.paper;
    if (!paper) throw new NotFoundError('This permit has no such paper.');
    return pdfDownload(paper);
  }

  @Post('certifications')
  async certify(@Param('token') token: string, @Body() { text, signedBy }: CertificationInput) {
    const { permit } = await this.open(token);
    await this.cases.work(
      permit.reference,
      { name: `${signedBy}, by private link`, towns: null },
      async (work) => {
        await this.links.open(token, work.file.manager, 'permit');
        if (!mayCertify(work.view)) throw new ConflictError('No certification is wanted today.');
        await recordPermitStep(work, { kind: 'maintenance.certified', text });
      },
    );
  }

  private async open(token: string) {
    const { caseId, town } = await this.links.open(token, undefined, 'permit');
    return this.cases.read(caseId, { towns: [town] });
  }
}
