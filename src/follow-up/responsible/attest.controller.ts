import { Body, Controller, Param, Post, UseGuards } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { Public } from '../../platform/auth/access.guard.js';
import { AttestationInput, Checks } from '../../records/retention/register/checks.service.js';
import { LinkGuard } from './link.guard.js';
import { Submissions } from './submissions.service.js';

@Controller(privatePath(':token'))
@Public()
@UseGuards(LinkGuard)
@ApiExcludeController()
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
