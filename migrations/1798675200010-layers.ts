import { ForwardOnly } from './forward-only.js';

export class Layers extends ForwardOnly {
  readonly name = 'Layers1798675200010';
  protected readonly sql = `
    CREATE TABLE layers (
      id uuid PRIMARY KEY,
      town text NOT NULL,
      kind text NOT NULL,
      live boolean NOT NULL,
      file text NOT NULL,
      features integer NOT NULL,
      area jsonb,
      imported_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX ON layers (town, kind) WHERE live;

    CREATE TABLE drains (
      layer_id uuid NOT NULL REFERENCES layers ON DELETE CASCADE,
      seq integer NOT NULL,
      name text,
      street text,
      water_body text,
      in_service boolean NOT NULL,
      latitude double precision NOT NULL,
      longitude double precision NOT NULL,
      PRIMARY KEY (layer_id, seq)
    );
    CREATE INDEX ON drains (layer_id, latitude, longitude);
  `;
}
