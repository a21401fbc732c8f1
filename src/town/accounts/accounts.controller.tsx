import { Get, Param } from '@nestjs/common';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { AccountsPage } from './accounts.page.js';
import { People } from './people.service.js';
import { PersonPage } from './person.page.js';
import { Tokens } from './tokens.service.js';

@StaffPages('staff/accounts', ['admin'])
export class AccountsController {
  constructor(
    private readonly people: People,
    private readonly tokens: Tokens,
    private readonly rulebook: Rulebook,
  ) {}

  @Get()
  async list(@Caller() admin: Staff) {
    const people = await this.people.managedBy(admin);
    const tokens = await this.tokens.managedBy(admin);
    return <AccountsPage {...{ admin, people, tokens }} rulebook={this.rulebook} />;
  }

  @Get(':id')
  async show(@Param('id') id: string, @Caller() admin: Staff) {
    const person = await this.people.get(admin, id);
    return <PersonPage {...{ admin, person }} rulebook={this.rulebook} />;
  }
}
