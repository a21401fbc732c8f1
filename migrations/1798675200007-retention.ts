import { ForwardOnly } from './forward-only.js';

export class Retention extends ForwardOnly {
  readonly name = 'Retention1798675200007';
  protected readonly sql = `
    CREATE INDEX ON duties (due_at, case_id)
      WHERE withdrawn_at IS NULL AND rule ->> 'kind' = 'retention';
    CREATE TABLE record_standings (
      reference text PRIMARY KEY REFERENCES spills,
      town text NOT NULL,
      attested_on text,
      attested_for uuid,
      inspected_on text,
      missing boolean NOT NULL,
      waiting_since timestamptz,
      unreachable boolean NOT NULL,
      review_at timestamptz
    );

    CREATE TABLE legal_holds (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      reference text NOT NULL REFERENCES spills,
      reason text NOT NULL,
      placed_at timestamptz NOT NULL,
      placed_by text NOT NULL,
      released_at timestamptz,
      released_by text
    );
    CREATE INDEX ON legal_holds (reference);

    CREATE INDEX ON spills (town, closed_at) WHERE closed_at IS NOT NULL;
    CREATE TABLE disposals (
      reference text PRIMARY KEY,
      town text NOT NULL,
      disposed_on text NOT NULL,
      disposed_by text NOT NULL,
      approval text NOT NULL,
      approved_on text NOT NULL,
      receipts jsonb NOT NULL
    );
    CREATE INDEX ON disposals USING gin (receipts);
  `;
}
