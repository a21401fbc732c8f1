import { Body, Controller, Get, HttpCode, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import type { Account } from '../../../platform/auth/account.entity.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { isFromForm } from '../../../platform/web/forms/form-submission.js';
import { Invitation, PersonChange } from '../accounts.dto.js';
import { ALL_TOWNS } from '../grants.js';
import { LinkMail } from '../link-mail.service.js';
import type { IssuedLink } from '../links.service.js';
import { People } from './people.service.js';
import { SignInPolicies } from '../policy/policies.service.js';
import { NewLinkPage } from '../shown-once.page.js';

@ApiTags('Accounts')
@Controller('api/v1/accounts')
@Allow('admin')
export class PeopleController {
  constructor(
    private readonly people: People,
    private readonly mail: LinkMail,
    private readonly policies: SignInPolicies,
  ) {}

  @Get()
  @ApiOperation({ summary: 'The people who are wholly within your towns.' })
  async list(@Caller() admin: Staff) {
    return { accounts: (await this.people.managedBy(admin)).map(personJson) };
  }

  @Post()
  @ApiOperation({ summary: 'Invites a person. The reply holds their one-time `link`.' })
  async invite(@Body() input: Invitation, @Caller() admin: Staff, @Req() request: Request) {
    return this.handOver(await this.people.invite(admin, input), admin, request);
  }

  @Post(':id')
  @HttpCode(200)
  @ApiOperation({ summary: "Replaces a person's name, e-mail address, role and towns." })
  async edit(@Param('id') id: string, @Body() input: PersonChange, @Caller() admin: Staff) {
    return personJson(await this.people.edit(admin, id, input));
  }

  @Post(':id/link')
  @ApiOperation({ summary: 'Makes a new one-time `link` with which to choose a password.' })
  async newLink(@Param('id') id: string, @Caller() admin: Staff, @Req() request: Request) {
    return this.handOver(await this.people.newLink(admin, id), admin, request);
  }

  @Post(':id/reset-authenticator')
  @HttpCode(200)
  @ApiOperation({ summary: "Removes a person's authenticator and recovery codes." })
  async resetAuthenticator(@Param('id') id: string, @Caller() admin: Staff) {
    return personJson(await this.people.resetAuthenticator(admin, id));
  }

  @Post(':id/disable')
  @HttpCode(200)
  @ApiOperation({
    summary: 'Signs a person out everywhere, keeps them out, and stops their tokens.',
  })
  async disable(@Param('id') id: string, @Caller() admin: Staff) {
    return personJson(await this.people.setDisabled(admin, id, true));
  }

  @Post(':id/enable')
  @HttpCode(200)
  @ApiOperation({ summary: 'Lets a disabled person sign in again, and restarts their tokens.' })
  async enable(@Param('id') id: string, @Caller() admin: Staff) {
    return personJson(await this.people.setDisabled(admin, id, false));
  }

  /** A browser gets a page and not a redirect, since the link is stored nowhere to show later. */
  private async handOver(
    made: { person: Account; link: IssuedLink },
    admin: Staff,
    request: Request,
  ) {
    const { person, link } = made;
    const sso = await this.policies.singleSignOn();
    const mailing = await this.mail.send(person, link, admin.name, sso);
    if (isFromForm(request)) return <NewLinkPage {...made} mailing={mailing} sso={sso} />;
    return { ...personJson(person), link: link.url, expiresAt: link.expiresAt, mailing };
  }
}

function personJson({ id, name, email, role, towns, disabled, signedInAt, version }: Account) {
  return { id, name, email, role, towns: towns ?? [ALL_TOWNS], disabled, signedInAt, version };
}
