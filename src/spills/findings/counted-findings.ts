/** What the annual report needs of each finding on a spill that is still on file. */
export const FINDINGS_ON_FILE = `
  SELECT f.reference, f.town, s.practice, main.reference AS main, f.kind, f.found_at, f.removed_at,
    f.gallons_per_day, f.sewer_overflow,
    'sewage' IN (s.classification, main.classification) AS classed_sewage
  FROM findings f
  JOIN spills s ON s.reference = f.reference
  JOIN spills main ON main.reference = coalesce(s.linked_to, s.reference)
  WHERE NOT s.imported AND f.struck_at IS NULL`;

/** The same columns, as disposal kept them, so that it lowers no total. */
export const FINDINGS_DISPOSED_OF = `
  SELECT kept.* FROM disposals, jsonb_to_record(finding) AS kept (
    reference text, town text, practice boolean, main text, kind text, found_at timestamptz,
    removed_at timestamptz, gallons_per_day float8, sewer_overflow boolean, classed_sewage boolean)
  WHERE finding IS NOT NULL`;
