import { Body, Param, Post, UseGuards } from '@nestjs/common';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { AttestationInput, Checks } from '../../records/retention/register/checks.service.js';
import { LinkGuard } from './link.guard.js';
import { Submissions } from './submissions.service.js';

@PublicPages(privatePath(':token'))
@UseGuards(LinkGuard)
export class AttestController {
  constructor(
    private readonly submissions: Submissions,
    private readonly checks: Checks,
  ) {}

  @Post('attestations')
  attest(@Param('token') token: string, @Body() input: AttestationInput) {
    return this.submissions.through(token, (file, link) =>
      this.checks.attest(file, input, { link: link.id }),
    );
  }
}
