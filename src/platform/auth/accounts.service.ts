import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import { Database } from '../database/database.js';
import { Account } from './account.entity.js';
import { CASEWORKERS, serves } from './staff.js';

/** Someone who is only invited may never come, so nothing may rest on them yet. */
const ACTIVE = { disabled: false, signedInAt: Not(IsNull()) };

@Injectable()
export class Accounts {
  constructor(private readonly database: Database) {}

  /** Those to whom a case in this town can be assigned. */
  async namesIn(town: string): Promise<string[]> {
    const where = { ...ACTIVE, role: In(CASEWORKERS) };
    const people = await this.database.manager.findBy(Account, where);
    const names = people.filter((person) => serves(person, town)).map(({ name }) => name);
    return [...new Set(names)].sort((a, b) => a.localeCompare(b, 'en'));
  }

  /** Whether anyone can sign in and manage every town. */
  hasAdmin(manager = this.database.manager): Promise<boolean> {
    return manager.existsBy(Account, { ...ACTIVE, role: 'admin', towns: IsNull() });
  }

  withId(id: string): Promise<Account> {
    return this.database.manager.findOneByOrFail(Account, { id });
  }

  withEmail(email: string): Promise<Account | null> {
    return this.database.manager.findOneBy(Account, { email: email.toLowerCase() });
  }
}
