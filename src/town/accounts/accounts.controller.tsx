import { Get, Param } from '@nestjs/common';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { AccountsPage } from './accounts.page.js';
import { Authenticators } from './authenticator/authenticators.service.js';
import { People } from './people/people.service.js';
import { PersonPage } from './people/person.page.js';
import { SignInPolicies } from './policy/policies.service.js';
import { Tokens } from './tokens/tokens.service.js';

@StaffPages('staff/accounts', ['admin'])
export class AccountsController {
  constructor(
    private readonly people: People,
    private readonly tokens: Tokens,
    private readonly authenticators: Authenticators,
    private readonly policies: SignInPolicies,
    private readonly rulebook: Rulebook,
  ) {}

  @Get()
  async list(@Caller() admin: Staff) {
    return <AccountsPage {...await this.load(admin)} policy={await this.policies.get()} />;
  }

  @Get(':id')
  async show(@Param('id') id: string, @Caller() admin: Staff) {
    const person = await this.people.get(admin, id);
    return <PersonPage {...await this.load(admin)} person={person} />;
  }

  private async load(admin: Staff) {
    return {
      admin,
      rulebook: this.rulebook,
      people: await this.people.managedBy(admin),
      tokens: await this.tokens.managedBy(admin),
      enrolled: await this.authenticators.listEnrolled(),
      sso: await this.policies.singleSignOn(),
    };
  }
}
