import { ForwardOnly } from './forward-only.js';

export class OnCall extends ForwardOnly {
  readonly name = 'OnCall1798675200003';
  protected readonly sql = `
    CREATE TABLE roster_versions (town text PRIMARY KEY, version integer NOT NULL, draft jsonb);
    ALTER TABLE drills ADD contact_id text;
  `;
}
