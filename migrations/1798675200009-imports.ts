import { ForwardOnly } from './forward-only.js';

export class Imports extends ForwardOnly {
  readonly name = 'Imports1798675200009';
  protected readonly sql = `
    ALTER TABLE spills
      ADD imported boolean NOT NULL DEFAULT false,
      ADD other_columns jsonb;

    CREATE TABLE imported_rows (
      town text NOT NULL,
      fingerprint text NOT NULL,
      copies integer NOT NULL,
      PRIMARY KEY (town, fingerprint)
    );

    CREATE TABLE import_tallies (
      run uuid NOT NULL,
      started_at timestamptz NOT NULL,
      fingerprint text NOT NULL,
      copies integer NOT NULL,
      PRIMARY KEY (run, fingerprint)
    );
  `;
}
