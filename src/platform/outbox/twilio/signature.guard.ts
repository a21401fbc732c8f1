import {
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request } from 'express';
import twilio from 'twilio';
import { Public } from '../../auth/access.guard.js';
import { ForbiddenError } from '../../errors/domain-error.js';
import { Settings } from '../../settings/settings.js';

export type TwilioFields = Partial<Record<string, string>>;

@Injectable()
class SignatureGuard implements CanActivate {
  constructor(private readonly settings: Settings) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    // With no token the routes stay closed: anyone can sign with an empty one.
    const token = this.settings.twilio?.authToken;
    const signature = request.get('X-Twilio-Signature');
    // Twilio signed the public address, which behind a proxy is not the one that we see.
    const url = this.settings.link(request.originalUrl);
    const fields = (request.body ?? {}) as TwilioFields;
    if (token && signature && twilio.validateRequest(token, signature, url, fields)) return true;
    const message = 'Does not match. Check TWILIO_AUTH_TOKEN and PUBLIC_URL.';
    throw new ForbiddenError([{ field: 'X-Twilio-Signature', message }]);
  }
}

/** For a controller that only Twilio may call. */
export const SignedByTwilio = () =>
  applyDecorators(Public(), UseGuards(SignatureGuard), ApiExcludeController());
