import {
  applyDecorators,
  type ArgumentsHost,
  type CallHandler,
  Catch,
  type ExceptionFilter,
  Header,
  HttpCode,
  type NestInterceptor,
  Post,
  UseFilters,
  UseInterceptors,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { retry, throwError, timer } from 'rxjs';
import twilio from 'twilio';
import { DomainError, ForbiddenError } from '../../errors/domain-error.js';
import { Log } from '../../log/log.js';
import { ProblemFilter } from '../../web/problem.filter.js';
import type { TwilioFields } from './signature.guard.js';
import { VOICES } from './voices.js';

const PAUSE_BEFORE_RETRY = 250;
const TEXTED_APOLOGY = 'Our system has failed and your text was NOT taken. Call 911. Llame al 911.';

/** Twilio does not repeat a request that got an apology, so a passing fault is tried again here. */
const secondTry: NestInterceptor = {
  intercept: (_, next: CallHandler) =>
    next.handle().pipe(
      retry({
        count: 1,
        delay: (error: unknown) =>
          error instanceof DomainError ? throwError(() => error) : timer(PAUSE_BEFORE_RETRY),
      }),
    ),
};

/** For any status but 200, Twilio tells a caller "an application error has occurred" and hangs up. */
@Catch()
export class ApologyFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    if (error instanceof ForbiddenError) {
      new ProblemFilter(this.log).catch(error, host);
      return;
    }
    this.log.error('Could not answer Twilio', error);
    const fields = (host.switchToHttp().getRequest<Request>().body ?? {}) as TwilioFields;
    const response = host.switchToHttp().getResponse<Response>();
    response.status(200).type('text/xml').send(this.apology(fields));
  }

  protected apology({ CallSid }: TwilioFields): string {
    return CallSid ? spokenApology() : replyText(TEXTED_APOLOGY);
  }
}

function spokenApology(): string {
  const script = new twilio.twiml.VoiceResponse();
  script.say(
    { ...VOICES.en, loop: 2 },
    'Sorry, our system has failed, and what you just told us was not taken. Hang up and call 9 1 1.',
  );
  script.say(VOICES.es, 'Nuestro sistema ha fallado. Cuelgue y llame al 9 1 1.');
  return script.toString();
}

export function replyText(words: string | null): string {
  const reply = new twilio.twiml.MessagingResponse();
  if (words) reply.message(words);
  return reply.toString();
}

/** A route that Twilio posts to, and that answers with TwiML whatever goes wrong. */
export const Twiml = (path: string, apology = ApologyFilter) =>
  applyDecorators(
    Post(path),
    HttpCode(200),
    Header('Content-Type', 'text/xml'),
    UseInterceptors(secondTry),
    UseFilters(apology),
  );
