import { ForwardOnly } from './forward-only.js';

export class Cases extends ForwardOnly {
  readonly name = 'Cases1798675200013';
  protected readonly sql = `
    CREATE TABLE cases (
      id text PRIMARY KEY,
      kind text NOT NULL,
      town text NOT NULL,
      practice boolean NOT NULL,
      duties_stale boolean NOT NULL
    );
    INSERT INTO cases
      SELECT reference, 'spill', town, practice, duties_stale FROM spills
      UNION ALL SELECT reference, 'spill', town, false, false FROM disposals
      UNION ALL SELECT reference, 'enforcement', town, practice, false FROM violations
      UNION ALL SELECT reference, 'permit', town, practice, false FROM permits;
    CREATE INDEX ON cases (id) WHERE duties_stale;
    ALTER TABLE spills DROP duties_stale;

    ALTER TABLE duties ADD missed boolean NOT NULL DEFAULT false;
    UPDATE duties SET missed = true
    WHERE rule ->> 'kind' = 'deadline' AND EXISTS (
      SELECT FROM ledger_entries entry WHERE entry.case_id = duties.case_id
        AND strpos(text, '"type":"duty.overdue","data":{"duty":' || to_json(duties.key)
          || ',"dueDate":"' || duties.due_date) > 0);
    CREATE INDEX ON duties (due_at)
      WHERE NOT missed AND withdrawn_at IS NULL AND rule ->> 'kind' = 'deadline'
        AND (met_at IS NULL OR met_at >= due_at);

    -- Staff had to type a spill's costs again on its enforcement case. None may be billed twice.
    ALTER TABLE violations ADD costs_retyped boolean NOT NULL DEFAULT false;
    UPDATE violations SET costs_retyped = true WHERE arises_from IS NOT NULL AND reference IN (
      SELECT reference FROM enforcement_steps WHERE kind = 'cost' AND reversed_at IS NULL);`;
}
