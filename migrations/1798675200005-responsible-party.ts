import { ForwardOnly } from './forward-only.js';

export class ResponsibleParty extends ForwardOnly {
  readonly name = 'ResponsibleParty1798675200005';
  protected readonly sql = `
    CREATE TABLE private_links (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      case_id text NOT NULL,
      token text NOT NULL UNIQUE,
      party_id uuid REFERENCES parties,
      report_id uuid,
      created_at timestamptz NOT NULL,
      revoked_at timestamptz
    );
    CREATE INDEX ON private_links (case_id);

    CREATE TABLE site_records (
      reference text NOT NULL REFERENCES spills,
      version integer NOT NULL,
      town text NOT NULL,
      link_id uuid NOT NULL,
      discharge text NOT NULL,
      cleanup text NOT NULL,
      prevention text NOT NULL,
      signed_by text NOT NULL,
      completed_at timestamptz NOT NULL,
      PRIMARY KEY (reference, version)
    );

    CREATE TABLE agency_calls (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      reference text NOT NULL REFERENCES spills,
      agency text NOT NULL,
      called_at timestamptz NOT NULL,
      called_by text NOT NULL,
      tracking_number text,
      link_id uuid
    );
    CREATE INDEX ON agency_calls (reference);

    ALTER TABLE spills ADD party_brief text;
    ALTER TABLE confirmations ADD link_id uuid;
    ALTER TABLE attachments ADD link_id uuid;
    ALTER TABLE duties
      ADD remind_at timestamptz,
      ADD reminded text,
      ADD unreachable boolean NOT NULL DEFAULT false;
    UPDATE duties SET remind_at = started_at
      WHERE met_at IS NULL AND withdrawn_at IS NULL AND rule ->> 'kind' = 'deadline';
    CREATE INDEX ON duties (remind_at) WHERE remind_at IS NOT NULL;
    CREATE INDEX ON duties (town) WHERE unreachable;
  `;
}
