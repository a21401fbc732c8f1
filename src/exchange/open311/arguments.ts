import type { Request } from 'express';
import { plainText } from '../../text/plain-text.js';
import { isRecord } from '../../web/fields.js';

/** A call's arguments, from its form and its query. A blank one counts as absent. */
export class Arguments {
  private readonly values: Record<string, unknown>;

  constructor({ query, body }: Pick<Request, 'query'> & { body: unknown }) {
    this.values = { ...query, ...(isRecord(body) ? body : {}) };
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
