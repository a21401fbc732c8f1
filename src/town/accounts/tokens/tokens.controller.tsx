import { Body, Controller, Get, HttpCode, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import type { Identity, Staff } from '../../../platform/auth/staff.js';
import { isFromForm } from '../../../platform/web/forms/form-submission.js';
import { NewOwner, TokenGrant } from '../accounts.dto.js';
import { ALL_TOWNS } from '../grants.js';
import { NewTokenPage } from '../shown-once.page.js';
import { type OwnedToken, Tokens } from './tokens.service.js';

@ApiTags('Accounts')
@Controller('api/v1/tokens')
@Allow('admin')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Get()
  @ApiOperation({ summary: 'The API tokens that are wholly within your towns, less any revoked.' })
  async list(@Caller() admin: Staff) {
    return { tokens: (await this.tokens.managedBy(admin)).map(tokenJson) };
  }

  @Post()
  @ApiOperation({ summary: 'Makes an API token. Only this reply ever holds the `token`.' })
  async create(@Body() grant: TokenGrant, @Caller() admin: Identity, @Req() request: Request) {
    const made = await this.tokens.create(admin, grant);
    return isFromForm(request) ? <NewTokenPage {...made} /> : made;
  }

  @Post(':id/owner')
  @HttpCode(200)
  @ApiOperation({ summary: 'Hands a token to another admin. One that had stopped works again.' })
  async handOver(@Param('id') id: string, @Body() { owner }: NewOwner, @Caller() admin: Staff) {
    await this.tokens.handOver(admin, id, owner);
    return { id, owner };
  }

  @Post(':id/revoke')
  @HttpCode(200)
  @ApiOperation({ summary: 'Stops a token from working, at once and for good.' })
  async revoke(@Param('id') id: string, @Caller() admin: Staff) {
    await this.tokens.revoke(admin, id);
    return { id };
  }
}

function tokenJson({ id, name, role, towns, createdAt, createdBy, owner }: OwnedToken) {
  const ownership = { owner: owner?.id ?? null, stopped: owner?.disabled ?? false };
  return { id, name, role, towns: towns ?? [ALL_TOWNS], createdAt, createdBy, ...ownership };
}
