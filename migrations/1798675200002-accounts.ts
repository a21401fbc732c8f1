import { ForwardOnly } from './forward-only.js';

export class Accounts extends ForwardOnly {
  readonly name = 'Accounts1798675200002';
  protected readonly sql = `
    CREATE TABLE accounts (
      id uuid PRIMARY KEY,
      email text NOT NULL UNIQUE,
      name text NOT NULL,
      role text NOT NULL,
      towns text[],
      password_hash text,
      subject text UNIQUE,
      disabled boolean NOT NULL,
      signed_in_at timestamptz,
      version integer NOT NULL
    );
    CREATE TABLE sessions (
      hash text PRIMARY KEY,
      account_id uuid NOT NULL REFERENCES accounts,
      seen_at timestamptz NOT NULL
    );
    CREATE TABLE known_browsers (
      hash text NOT NULL,
      account_id uuid NOT NULL REFERENCES accounts,
      signed_in_at timestamptz NOT NULL,
      PRIMARY KEY (hash, account_id)
    );
    CREATE TABLE unsent_forms (
      account_id uuid NOT NULL REFERENCES accounts,
      page text NOT NULL,
      form text NOT NULL,
      expires_at timestamptz NOT NULL,
      PRIMARY KEY (account_id)
    );
    CREATE TABLE account_links (
      hash text PRIMARY KEY,
      account_id uuid UNIQUE REFERENCES accounts,
      expires_at timestamptz NOT NULL
    );
    ALTER TABLE api_tokens ADD created_by text, ADD revoked_at timestamptz`;
}
