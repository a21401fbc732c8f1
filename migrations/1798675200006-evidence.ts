import { ForwardOnly } from './forward-only.js';

export class Evidence extends ForwardOnly {
  readonly name = 'Evidence1798675200006';
  protected readonly sql = `
    CREATE TABLE digests (
      town text NOT NULL,
      date text NOT NULL,
      text text,
      PRIMARY KEY (town, date)
    );
    CREATE TABLE digested_heads (
      chain text NOT NULL,
      town text NOT NULL,
      hash text NOT NULL,
      date text NOT NULL,
      PRIMARY KEY (chain, town)
    );
  `;
}
