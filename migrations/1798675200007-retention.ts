import { ForwardOnly } from './forward-only.js';

export class Retention extends ForwardOnly {
  readonly name = 'Retention1798675200007';
  protected readonly sql = 'SELECT 1';
}
