import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Accounts } from '../../platform/auth/accounts.service.js';
import { Sessions } from '../../platform/auth/sessions.service.js';
import type { Identity } from '../../platform/auth/staff.js';
import { spellList } from '../../platform/text/plain-text.js';
import type { FieldInput } from './field.dto.js';

/** Crews share devices, so an entry that waited for a signal may be sent under another's sign-in. */
@Injectable()
export class Authors {
  constructor(
    private readonly sessions: Sessions,
    private readonly accounts: Accounts,
  ) {}

  /**
   * Whom to credit. A device can claim anything, so only those who have signed in on it are
   * believed, and never without the sender's own name beside theirs.
   */
  async spell({ authors = [] }: FieldInput, request: Request, sender: Identity): Promise<string> {
    if (authors.every((id) => id === sender.accountId)) return sender.name;
    const known = (await this.sessions.knownTo(request)).map(({ accountId }) => accountId);
    const names = [];
    for (const id of new Set(authors.filter((it) => known.includes(it))))
      names.push((await this.accounts.withId(id)).name);
    if (authors.some((id) => !known.includes(id)))
      names.push(names.length > 0 ? 'someone unknown' : 'Someone unknown');
    return `${spellList(names)} (sent by ${sender.name})`;
  }
}
