import { ForwardOnly } from './forward-only.js';

export class KeyAttempts extends ForwardOnly {
  readonly name = 'KeyAttempts1798675200037';
  // Nobody knows what an earlier release's request had written.
  protected readonly sql = `
    ALTER TABLE idempotency_keys
      ADD attempt uuid,
      ADD has_written boolean NOT NULL DEFAULT true;`;
}
