import { ForwardOnly } from './forward-only.js';

export class Casework extends ForwardOnly {
  readonly name = 'Casework1798675200004';
  protected readonly sql = `
    CREATE TABLE parties (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      name text NOT NULL,
      kind text,
      address text,
      contact_name text,
      phone text,
      email text,
      version integer NOT NULL
    );
    CREATE INDEX ON parties (town, name);

    ALTER TABLE duties ADD practice boolean NOT NULL DEFAULT false;
    UPDATE duties SET practice = true FROM spills WHERE reference = case_id AND spills.practice;
    ALTER TABLE reports
      ADD party_id uuid REFERENCES parties,
      ADD language text NOT NULL DEFAULT 'en',
      ADD wants_outcome boolean NOT NULL DEFAULT false;
    ALTER TABLE spills
      ADD party_id uuid REFERENCES parties,
      ADD facility_id uuid REFERENCES parties,
      ADD party_knew_at timestamptz,
      ADD linked_to text REFERENCES spills,
      ADD assignee text,
      ADD stood_down_at timestamptz,
      ADD closed_at timestamptz,
      ADD outcome text;
    CREATE INDEX ON spills (town, received_at);
    CREATE INDEX ON spills (received_at);
    CREATE INDEX ON spills (town, received_at) WHERE closed_at IS NULL;
    CREATE INDEX ON spills (party_id) WHERE party_id IS NOT NULL;
    CREATE INDEX ON spills (facility_id) WHERE facility_id IS NOT NULL;
    CREATE INDEX ON spills (linked_to) WHERE linked_to IS NOT NULL;

    CREATE FUNCTION words_of(VARIADIC texts text[]) RETURNS tsvector LANGUAGE sql IMMUTABLE RETURN
      to_tsvector('simple',
        regexp_replace(left(array_to_string(texts, ' '), 30000), '[[:punct:]]', ' ', 'g'));
    CREATE INDEX ON spills
      USING gin (words_of(reference, location, material, facility_name, description));

    CREATE TABLE case_entries (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      case_id text NOT NULL,
      kind text NOT NULL,
      at timestamptz NOT NULL,
      text text NOT NULL,
      sample jsonb,
      cents bigint,
      entered_at timestamptz NOT NULL,
      entered_by text NOT NULL
    );
    CREATE INDEX ON case_entries (case_id);

    CREATE TABLE findings (
      reference text PRIMARY KEY REFERENCES spills,
      town text NOT NULL,
      kind text NOT NULL,
      reason text NOT NULL,
      exemption jsonb,
      referred_to text,
      sewer_overflow boolean NOT NULL,
      found_at timestamptz NOT NULL,
      found_by text NOT NULL,
      removed_at timestamptz,
      scheduled_at timestamptz,
      gallons_per_day double precision,
      version integer NOT NULL
    );
    CREATE INDEX ON findings (town, found_at);

    CREATE TABLE planned_discharges (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      kind text NOT NULL,
      who text NOT NULL,
      location text NOT NULL,
      details text,
      starts_on text NOT NULL,
      ends_on text NOT NULL,
      withdrawn_at timestamptz
    );
    CREATE INDEX ON planned_discharges (town, ends_on);
  `;
}
