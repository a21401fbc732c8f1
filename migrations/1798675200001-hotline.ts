import { ForwardOnly } from './forward-only.js';

export class Hotline extends ForwardOnly {
  readonly name = 'Hotline1798675200001';
  protected readonly sql = `
    ALTER TABLE rosters
      ADD staffed_line text,
      ADD record_calls boolean NOT NULL DEFAULT false,
      ADD drills jsonb;
    ALTER TABLE alerts ADD drill boolean NOT NULL DEFAULT false, ADD ended_at timestamptz;
    CREATE INDEX ON alerts (raised_at);
    ALTER TABLE deliveries
      ADD step integer,
      ADD storm text,
      ADD again boolean NOT NULL DEFAULT false;

    CREATE TABLE transmissions (
      id uuid PRIMARY KEY,
      channel text NOT NULL,
      address text NOT NULL,
      body text NOT NULL,
      deliveries jsonb NOT NULL,
      started_at timestamptz NOT NULL,
      sid text,
      busy_until timestamptz
    );
    CREATE INDEX ON transmissions (address, started_at);
    CREATE INDEX ON transmissions (busy_until) WHERE busy_until IS NOT NULL;

    CREATE TABLE drills (
      reference text PRIMARY KEY,
      town text NOT NULL,
      started_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      scheduled_for timestamptz,
      reported boolean NOT NULL,
      UNIQUE (town, scheduled_for)
    );

    CREATE TABLE attachments (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      case_id text NOT NULL,
      report_id uuid,
      token text NOT NULL UNIQUE,
      name text NOT NULL,
      type text NOT NULL,
      sha256 text NOT NULL,
      is_photo boolean NOT NULL,
      added_at timestamptz NOT NULL,
      original bytea NOT NULL,
      shown bytea
    );
    CREATE INDEX ON attachments (case_id);

    CREATE TABLE hotline_calls (
      sid text PRIMARY KEY,
      town text NOT NULL,
      caller text,
      language text NOT NULL,
      answers jsonb NOT NULL,
      recording_url text,
      report_id uuid,
      reference text,
      untold_since jsonb,
      started_at timestamptz NOT NULL,
      last_heard_at timestamptz NOT NULL,
      ended_at timestamptz,
      called_back_at timestamptz
    );
    CREATE INDEX ON hotline_calls (started_at);
    CREATE INDEX ON hotline_calls (last_heard_at) WHERE ended_at IS NULL;
    CREATE INDEX ON hotline_calls (town) WHERE report_id IS NULL AND called_back_at IS NULL;

    CREATE TABLE inbound_texts (sid text PRIMARY KEY, reply text);
    CREATE TABLE text_threads (
      sender text NOT NULL,
      town text NOT NULL,
      report_id uuid NOT NULL,
      reference text NOT NULL,
      language text NOT NULL,
      place_is_guess boolean NOT NULL,
      closes_at timestamptz NOT NULL,
      PRIMARY KEY (sender, town)
    );
    CREATE TABLE pending_media (
      id uuid PRIMARY KEY,
      reference text NOT NULL,
      report_id uuid NOT NULL,
      url text NOT NULL,
      attempts integer NOT NULL,
      due_at timestamptz NOT NULL
    );
  `;
}
