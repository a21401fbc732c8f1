import { HttpException, HttpStatus } from '@nestjs/common';

export interface FieldError {
  field: string;
  message: string;
}

/** A request that cannot be carried out, with words fit to show the person who made it. */
export class Refusal extends HttpException {
  constructor(
    status: number,
    detail: string,
    readonly errors: FieldError[] = [],
    readonly retryAfterSeconds?: number,
  ) {
    super(detail, status);
  }

  static ofFields(errors: FieldError[], status = HttpStatus.BAD_REQUEST): Refusal {
    const detail = errors.map(({ field, message }) => `${field}: ${message}`).join(' ');
    const named = errors.map(({ field, message }) => ({ field, message }));
    return new Refusal(status, detail, named);
  }

  static ofField(field: string, message: string, status = HttpStatus.BAD_REQUEST): Refusal {
    return Refusal.ofFields([{ field, message }], status);
  }

  static notFound(detail: string): Refusal {
    return new Refusal(HttpStatus.NOT_FOUND, detail);
  }
}
