import { raw, type Request, type Response } from 'express';
import { promisify } from 'node:util';
import { EMAIL_TYPE } from '../../../platform/attachments/read-file.js';
import { FieldError, TooLargeError } from '../../../platform/errors/domain-error.js';
import { LARGEST_MAIL } from '../reading/read-mail.js';

const receive = promisify<Request, Response>(raw({ type: EMAIL_TYPE, limit: LARGEST_MAIL }));

/** A body that is an e-mail. It is read in the route, so that only staff can send one so large. */
export async function readMailBody(request: Request, response: Response): Promise<Buffer> {
  await receive(request, response).catch((error: unknown) => {
    const { status, message } = error as Error & { status?: number };
    if (status !== 413) throw new FieldError('body', `Could not be read (${message}).`);
    const limit = `An e-mail may be ${LARGEST_MAIL / 2 ** 20} MB at most.`;
    throw new TooLargeError([{ field: 'body', message: limit }]);
  });
  return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
}
