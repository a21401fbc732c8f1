import { In, IsNull, Not } from 'typeorm';
import { later } from '../clock/clock.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Delivery, isPhone, laneOf } from '../outbox/delivery.entity.js';
import type { Letter } from '../outbox/outbox.js';
import { LULL } from '../outbox/phones/plan.js';
import type { Alert } from './alert.entity.js';
import { hasNewDanger, type Notice } from './notice.js';

/** The first alert and two fresh pages. */
const PAGES_BEFORE_SUMMING_UP = 3;

/**
 * When each phone may next hear of a case that keeps naming new places, by lane. Each page lists
 * the places before it, so the one that goes sums up the rest. Worse news never waits.
 */
export async function lullsFor(file: CaseFile, earlier: Alert[], notice: Notice, before: Notice) {
  const lulls = new Map<string, Date>();
  const pages = earlier.filter(({ agency }) => agency === earlier[0]?.agency).length;
  const isWorse = notice.classification !== before.classification || hasNewDanger(notice, before);
  if (pages < PAGES_BEFORE_SUMMING_UP || isWorse) return lulls;

  const sent = await file.manager.find(Delivery, {
    where: { alertId: In(earlier.map(({ id }) => id)), sentAt: Not(IsNull()) },
    order: { sentAt: 'ASC' },
  });
  for (const delivery of sent.filter(isPhone)) {
    const until = later(delivery.sentAt ?? file.now, LULL);
    if (until > file.now) lulls.set(laneOf(delivery), until);
  }
  return lulls;
}

/** A ladder that nobody has answered keeps its timer. A new one waits from when its phones ring. */
export function timerOf(alert: Alert, unanswered: Alert | undefined, told: Letter[]) {
  if (unanswered && unanswered.step >= 0) {
    return { nextStepAt: unanswered.nextStepAt, ranOutAt: unanswered.ranOutAt };
  }
  const raised = alert.raisedAt.getTime();
  const held = Math.max(
    0,
    ...told.map(({ notBefore }) => (notBefore?.getTime() ?? raised) - raised),
  );
  return { nextStepAt: alert.nextStepAt && later(alert.nextStepAt, held) };
}
