import type { FormValues } from '../web/form.js';
import { readInput } from '../web/input.js';
import { ReportInput } from './report-input.js';

/** The form's fields, which are flat, as the report that the API would have been sent. */
export function reportFromForm(values: FormValues): ReportInput {
  const { looksLike, material, role, name, phone, email, facilityName, facilityKind } = values;
  const words = [looksLike, material].filter((part) => typeof part === 'string' && part.trim());
  return readInput(ReportInput, {
    ...values,
    material: words.join('; '),
    reporter: { role, name, phone, email },
    facility: { name: facilityName, kind: facilityKind },
  });
}
