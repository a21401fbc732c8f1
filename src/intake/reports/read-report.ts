import {
  type FieldProblem,
  InvalidInputError,
  translateProblems,
} from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { isOutsideAddress } from '../../platform/text/email-address.js';
import { dialable } from '../../platform/text/phone-number.js';
import { clip, plainText } from '../../platform/text/plain-text.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { readWhatCanBe } from '../../platform/web/input.js';
import { spellRoughFeet } from '../../town/places/distance.js';
import { spellSpot } from '../../town/places/geometry.js';
import { ReportInput } from './report.dto.js';

/** A guess at one of these would alert the wrong town or count a wrong date. */
const NEVER_GUESSED = ['town', 'occurredAt', 'knownAt', 'receivedAt', 'channel'];
const PLACE = ['location', 'latitude', 'longitude'];
/** In metres. A phone with no GPS fix can be off by miles. */
export const ROUGH = 100;

/** A detail that cannot be read does not stop an alert: its words join the description. */
export function readReport(body: unknown) {
  const { input, unreadable } = readWhatCanBe(ReportInput, body);
  const hasPoint = input.latitude !== undefined && input.longitude !== undefined;
  const hasPlace = hasPoint || input.location !== undefined;
  const errors: FieldProblem[] = unreadable.filter(
    ({ field }) => NEVER_GUESSED.includes(field) || (!hasPlace && PLACE.includes(field)),
  );
  if (!hasPlace && !errors.some(({ field }) => PLACE.includes(field))) {
    errors.push({ field: 'location', message: MESSAGES.placeMissing });
  }
  if (errors.length > 0) throw new InvalidInputError(errors);

  if (!hasPoint) input.latitude = input.longitude = undefined;
  for (const { field, value } of unreadable) {
    const words = `${field}: ${clip(plainText(JSON.stringify(value)), 20_000)}`;
    input.description = input.description ? `${input.description}\n${words}` : words;
  }
  const warnings = translateProblems(unreadable, 'en');
  const mobile = input.mayText === false ? null : input.reporter?.phone;
  if (input.wantsOutcome && !canBeTold(input.reporter?.email, mobile)) {
    const message = 'Needs an e-mail address or phone number. The receipt will show the outcome.';
    warnings.push({ field: 'wantsOutcome', message });
  }
  return { input, warnings };
}

export function canBeTold(email?: string | null, phone?: string | null): boolean {
  return isOutsideAddress(email ?? '') || dialable(phone ?? '') !== null;
}

/** The form's fields, which are flat, as the report that the API would have been sent. */
export function readReportForm(values: FormValues): ReportInput {
  const { looksLike, material, role, name, phone, email, facilityName, facilityKind } = values;
  const words = [looksLike, material].filter((part) => typeof part === 'string' && part.trim());
  const { input } = readReport({
    ...values,
    // A form's times are read apart, so that no fault in one refuses the report.
    occurredAt: undefined,
    knownAt: undefined,
    receivedAt: undefined,
    alert: undefined,
    // On a form, only its own box is consent to texts.
    mayText: values.mayText === 'true',
    material: words.join('; '),
    reporter: { role, name, phone, email },
    facility: { name: facilityName, kind: facilityKind },
  });
  input.location ??= roughPlace(input, Number(values.accuracy));
  return input;
}

/** Bare coordinates would send a crew to one spot, so a rough position says that it is rough. */
function roughPlace({ latitude, longitude }: ReportInput, meters: number): string | undefined {
  if (latitude === undefined || longitude === undefined) return undefined;
  if (!Number.isFinite(meters) || meters <= ROUGH) return undefined;
  return `Within about ${spellRoughFeet(meters)} feet of ${spellSpot({ latitude, longitude })}`;
}
