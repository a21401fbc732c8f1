import { OPTED_OUT } from '../opt-outs.service.js';
import type { Outcome } from '../outcome.js';

/** The codes that somebody has to act on. Statuses decide; codes only explain. */
const FAULTS: Record<string, string> = {
  '20003': 'Twilio refused the account SID or auth token',
  '21211': 'This is not a valid number',
  '21408': 'The Twilio account may not text this region',
  '21608': 'A trial Twilio account can only reach verified numbers',
  '21610': OPTED_OUT,
  '21614': 'This number cannot take texts',
  '30002': 'The Twilio account is suspended',
  '30004': 'This number blocks our texts',
  '30005': 'This number is not in service',
  '30006': 'This number is a landline',
  '30007': 'The carrier filtered the text',
  '30032': 'The toll-free sender is not verified yet',
  '30034': 'The sender is not registered for US texting (10DLC)',
};

const [BUSY, RANG_OUT] = ['The line was busy', 'Nobody answered'];

/** The number works, and nobody picked up. */
export const wasUnanswered = (problem: string | null) => problem === BUSY || problem === RANG_OUT;

function fault(code: string, otherwise: string): Outcome {
  const problem = `${FAULTS[code] ?? otherwise}${code ? ` (Twilio error ${code})` : ''}`;
  return { status: 'failed', problem, flag: FAULTS[code] === OPTED_OUT ? 'opted-out' : 'broken' };
}

export function outcomeOfStatus(status: string, providerId?: string, code = ''): Outcome {
  switch (status) {
    case 'delivered':
    case 'read':
      return { status: 'delivered', providerId, addressWorks: true };
    // Voicemail ends this way too, so a call is delivered only when a key is pressed.
    case 'completed':
      return { status: 'sent', providerId, addressWorks: true, callOver: true };
    case 'busy':
      return { status: 'failed', problem: BUSY, unanswered: true };
    case 'no-answer':
    case 'canceled':
      return { status: 'failed', problem: RANG_OUT, unanswered: true };
    case 'failed':
    case 'undelivered':
      return fault(code, 'Twilio could not reach this number');
    default:
      return { status: 'sent', providerId };
  }
}

/** Twilio has no idempotency key: after a time-out, a reset or a 5xx, we can only send again. */
export async function outcomeOfCreate(
  request: Promise<{ sid: string; status: string; errorCode?: number }>,
): Promise<Outcome> {
  try {
    const { sid, status, errorCode } = await request;
    return outcomeOfStatus(status, sid, String(errorCode ?? ''));
  } catch (error) {
    const { status, code, message } = error as Error & { status?: number; code?: number };
    if (!status) throw error;
    if (status === 408 || status === 429 || status >= 500) {
      return { status: 'pending', problem: `Twilio answered ${status}` };
    }
    return fault(String(code ?? ''), message);
  }
}
