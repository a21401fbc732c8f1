import { z } from 'zod';
import { CHANNELS, FORMATS } from '../../platform/outbox/delivery.entity.js';
import { dialable } from '../../platform/text/phone-number.js';
import { oneLine, plainText } from '../../platform/text/plain-text.js';
import { hoursSchema } from './hours.schema.js';

/** A key left with nothing after it counts as absent. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());

/** YAML reads an unquoted +14135550101 as a number. */
const text = z.union([z.string(), z.number()]).transform((value) => plainText(String(value)));

export const phoneSchema = text
  .transform(dialable)
  .pipe(z.string('must be a ten-digit number with no extension, and never 911 or the like'));

export const DEFAULT_WAIT_SECONDS = 300;

const SECONDS_IN = { s: 1, m: 60, h: 3600 };
const WAIT = /^(\d+(?:\.\d+)?) ?(s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?)?$/i;

export const waitSchema = text
  .transform((wait) => {
    const [, amount, unit] = WAIT.exec(wait) ?? [];
    return unit ? Number(amount) * SECONDS_IN[unit.toLowerCase() as keyof typeof SECONDS_IN] : 0;
  })
  .refine((seconds) => seconds >= 1 && seconds <= 86_400, 'must be from 1s to 24h, like 2m');

const isWebhookSecret = (secret: string) =>
  secret.length <= 500 &&
  z
    .base64()
    .min(1)
    .safeParse(secret.replace(/^whsec_/, '')).success;

export const contactSchema = z
  .strictObject({
    name: text
      .transform(oneLine)
      .pipe(z.string().min(1, 'is missing').max(200, 'is over 200 characters')),
    voice: optional(phoneSchema),
    sms: optional(phoneSchema),
    email: optional(
      text.pipe(
        z
          .email({ pattern: z.regexes.html5Email, error: 'must be one e-mail address' })
          .max(254, 'is over 254 characters'),
      ),
    ),
    webhook: optional(
      text.pipe(
        z
          .url({ protocol: /^https?$/, error: 'must be an http or https address' })
          .max(2000, 'is over 2,000 characters'),
      ),
    ),
    secret: optional(text.refine(isWebhookSecret, 'must be whsec_ and then base64')),
    format: optional(
      text
        .transform((format) => format.toLowerCase())
        .pipe(z.enum(FORMATS, `must be one of: ${FORMATS.join(', ')}`)),
    ),
    hours: optional(hoursSchema),
  })
  .refine(
    (contact) => CHANNELS.some((channel) => contact[channel]),
    `needs at least one of: ${CHANNELS.join(', ')}`,
  )
  .refine(({ format, email }) => format !== 'cadpage' || email, {
    path: ['format'],
    error: 'is a format of e-mail, so the contact needs an e-mail address',
  });
