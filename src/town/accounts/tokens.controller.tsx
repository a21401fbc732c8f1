import { Body, Controller, Get, Header, HttpCode, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import type { ApiToken } from '../../platform/auth/api-token.entity.js';
import type { Staff } from '../../platform/auth/staff.js';
import { isFromForm } from '../../platform/web/forms/form-submission.js';
import { Grant } from './accounts.dto.js';
import { ALL_TOWNS } from './grants.js';
import { NewTokenPage } from './shown-once.page.js';
import { Tokens } from './tokens.service.js';

@ApiTags('Accounts')
@Controller('api/v1/tokens')
@Allow('admin')
export class TokensController {
  constructor(private readonly tokens: Tokens) {}

  @Get()
  @ApiOperation({ summary: 'The live API tokens that are wholly within your towns.' })
  async list(@Caller() admin: Staff) {
    return { tokens: (await this.tokens.managedBy(admin)).map(tokenJson) };
  }

  @Post()
  @Header('Cache-Control', 'no-store')
  @ApiOperation({ summary: 'Makes an API token. Only this reply ever holds the `token`.' })
  async create(@Body() grant: Grant, @Caller() admin: Staff, @Req() request: Request) {
    const made = await this.tokens.create(admin, grant);
    return isFromForm(request) ? <NewTokenPage {...made} /> : made;
  }

  @Post(':id/revoke')
  @HttpCode(200)
  @ApiOperation({ summary: 'Stops a token from working, at once and for good.' })
  async revoke(@Param('id') id: string, @Caller() admin: Staff) {
    await this.tokens.revoke(admin, id);
    return { id };
  }
}

function tokenJson({ id, name, role, towns, createdAt, createdBy }: ApiToken) {
  return { id, name, role, towns: towns ?? [ALL_TOWNS], createdAt, createdBy };
}
