export interface CaseTable {
  table: string;
  /** Picks the rows of the case whose reference is `$1`. */
  rows: string;
  /** Text and JSON columns in which anyone might be named. */
  words: string[];
  /** Columns that hold one name, number or address, and are emptied if it is erased. */
  details?: string[];
}

export const BY_REFERENCE = 'reference = $1';
export const BY_CASE = 'case_id = $1';
const ACCOUNT = ['location', 'material', 'amount', 'description', 'facility_name'];

/** One call or text can sum up several cases. */
export const TRANSMISSIONS: CaseTable = {
  table: 'transmissions',
  rows: `address IN (
      SELECT address FROM deliveries WHERE case_id = $1
      UNION SELECT address FROM recipients WHERE case_id = $1)
    AND contents @> jsonb_build_array(jsonb_build_object('caseId', $1::text))`,
  words: ['address', 'body'],
};

/**
 * Every table that holds part of a case, in an order in which its rows can be deleted. Disposal
 * and erasure both work from this list, and a test fails if a table is missing from it.
 */
export const CASE_TABLES: CaseTable[] = [
  TRANSMISSIONS,
  { table: 'deliveries', rows: BY_CASE, words: ['name', 'address', 'message', 'problem'] },
  { table: 'recipients', rows: BY_CASE, words: ['name', 'address', 'problem'] },
  { table: 'acknowledgements', rows: BY_CASE, words: ['given_by', 'note'] },
  { table: 'shared_links', rows: BY_CASE, words: [] },
  { table: 'alerts', rows: BY_CASE, words: ['acknowledged_by'] },
  { table: 'incidents', rows: BY_CASE, words: ['content', 'news', 'stand_down'] },
  { table: 'attachments', rows: BY_CASE, words: ['name'] },
  { table: 'case_entries', rows: BY_CASE, words: ['text', 'entered_by'] },
  { table: 'duties', rows: BY_CASE, words: [] },
  { table: 'private_links', rows: BY_CASE, words: [] },
  // A reply to a department gives only the reference's last part.
  {
    table: 'inbound_texts',
    rows: `reply ~ ('\\m' || split_part($1, '-', -1) || '\\M')`,
    words: ['reply'],
  },
  {
    table: 'hotline_calls',
    rows: BY_REFERENCE,
    words: ['answers'],
    details: ['caller'],
  },
  { table: 'text_threads', rows: BY_REFERENCE, words: [] },
  { table: 'pending_media', rows: BY_REFERENCE, words: [] },
  { table: 'confirmations', rows: BY_REFERENCE, words: ['text', 'entered_by'] },
  {
    table: 'site_records',
    rows: BY_REFERENCE,
    words: ['discharge', 'cleanup', 'prevention', 'signed_by'],
  },
  { table: 'agency_calls', rows: BY_REFERENCE, words: ['called_by', 'tracking_number'] },
  { table: 'findings', rows: BY_REFERENCE, words: ['reason', 'referred_to', 'found_by'] },
  { table: 'enforcement_steps', rows: BY_REFERENCE, words: ['detail', 'text', 'entered_by'] },
  { table: 'instruments', rows: BY_REFERENCE, words: ['terms', 'paper'] },
  { table: 'violations', rows: BY_REFERENCE, words: ['description', 'property'] },
  {
    table: 'permit_steps',
    rows: BY_REFERENCE,
    words: ['text', 'conditions', 'paper', 'entered_by'],
  },
  {
    table: 'permits',
    rows: BY_REFERENCE,
    words: ['project', 'address', 'emergency_contact', 'shut_offs'],
  },
  { table: 'record_standings', rows: BY_REFERENCE, words: [] },
  { table: 'legal_holds', rows: BY_REFERENCE, words: ['reason', 'placed_by', 'released_by'] },
  {
    table: 'reports',
    rows: BY_REFERENCE,
    words: [...ACCOUNT, 'entered_by'],
    details: ['reporter_name', 'reporter_phone', 'reporter_email'],
  },
  {
    table: 'spills',
    rows: BY_REFERENCE,
    words: [...ACCOUNT, 'deciding_words', 'party_brief', 'outcome', 'other_columns'],
    details: ['assignee'],
  },
];
