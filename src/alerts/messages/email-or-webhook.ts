// E-mails and webhooks, each to one recipient about one spill.
import type { Message } from '../../platform/outbox/delivery.entity.js';
import { drillEmail } from '../drills/wording.js';
import type { Incident } from '../incident.entity.js';
import type { Recipient } from '../recipient.entity.js';
import { cadpageEmail } from './cadpage.js';
import type { MessageContext } from './context.js';
import { spillEmail } from './email.js';
import { takesBulletin, WRITERS } from './formats.js';
import { buildBulletin, webhookJson } from './webhook.js';

/** For a send that has begun, and so is the last in its recipient's thread. */
export function wordEmailOrWebhook(context: MessageContext, recipient: Recipient): Message {
  const { channel, format, thread } = recipient;
  if (format === 'cadpage') return cadpageEmail(context);
  if (channel === 'email')
    return context.kind === 'drill' ? drillEmail(context) : spillEmail(context);
  if (!takesBulletin(format)) return { body: webhookJson(context) };
  const own = thread.at(-1)?.reference ?? '';
  const earlier = earlierInThread(context.incident, recipient);
  return { body: WRITERS[format](buildBulletin(context), own, earlier) };
}

/** A `Cancel` names all that the receiver may have had. An `Update` needs an `Alert` that got there. */
function earlierInThread({ standDown, raisedRevision }: Incident, recipient: Recipient): string[] {
  const earlier = recipient.thread.slice(0, -1);
  if (standDown) return earlier.map(({ reference }) => reference);
  if (recipient.toldRevision < raisedRevision) return [];
  return earlier.flatMap(({ revision, reference }) =>
    revision >= raisedRevision ? reference : [],
  );
}
