import { Injectable } from '@nestjs/common';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { ALL_TOWNS } from './grants.js';

/**
 * One person can serve many towns, so people and tokens have a chain of their own. Its lock also
 * puts their changes in line, so two admins cannot each disable the other.
 */
@Injectable()
export class AccountLedger {
  constructor(private readonly ledger: Ledger) {}

  with<T>(work: (file: CaseFile) => Promise<T>): Promise<T> {
    return this.ledger.withTown(ALL_TOWNS, work);
  }
}
