import type { Request, Response } from 'express';
import multer from 'multer';
import { promisify } from 'node:util';
import { FieldError } from '../../platform/errors/domain-error.js';
import { plainText } from '../../platform/text/plain-text.js';
import { isRecord } from '../../platform/web/fields.js';

const fieldsOnly = multer({
  limits: { fields: 100, fieldSize: 100_000, fieldNestingDepth: 2 },
  fileFilter: (_request, _file, done) => done(null, false),
});

/** Some clients send a photo with the report. It is let go, and the report is taken. */
export async function readMultipart(request: Request, response: Response): Promise<void> {
  await promisify(fieldsOnly.any())(request, response).catch(() => {
    throw new FieldError('body', 'Could not be read. For a spill, call 911.');
  });
}

/** A call's arguments, from its form and its query. A blank one counts as absent. */
export class Arguments {
  private readonly values: Record<string, unknown>;

  constructor({ query, body }: Pick<Request, 'query'> & { body: unknown }) {
    this.values = { ...query, ...(isRecord(body) ? body : {}) };
    // A multipart form's brackets arrive already unfolded.
    const { attribute } = this.values;
    for (const [code, value] of Object.entries(isRecord(attribute) ? attribute : {}))
      this.values[`attribute[${code}]`] = value;
  }

  one(name: string): string | undefined {
    return this.all(name)[0];
  }

  /** The standard's lists are comma-delimited, and may be declared more than once. */
  list(name: string): string[] {
    return this.all(name).flatMap((value) => value.split(/[,\s]+/).filter(Boolean));
  }

  attribute(code: string): string | undefined {
    return this.one(`attribute[${code}]`) ?? this.one(`attribute[${code}][]`);
  }

  private all(name: string): string[] {
    return [this.values[name]]
      .flat()
      .filter((value) => typeof value === 'string' || typeof value === 'number')
      .map((value) => plainText(String(value)))
      .filter(Boolean);
  }
}
