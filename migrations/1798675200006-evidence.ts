import { ForwardOnly } from './forward-only.js';

export class Evidence extends ForwardOnly {
  readonly name = 'Evidence1798675200006';
  protected readonly sql = 'SELECT 1';
}
