import { ForwardOnly } from './forward-only.js';

export class OnCall extends ForwardOnly {
  readonly name = 'OnCall1798675200003';
  protected readonly sql = 'SELECT 1';
}
