import { ForwardOnly } from './forward-only.js';

export class Accounts extends ForwardOnly {
  readonly name = 'Accounts1798675200002';
  protected readonly sql = 'SELECT 1';
}
