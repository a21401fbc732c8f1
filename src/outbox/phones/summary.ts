import type { Delivery } from '../delivery.entity.js';

type Storm = Pick<Delivery, 'id' | 'caseId' | 'alertId' | 'message'>[];

/** One alert for two departments that share a phone is still one report. */
function sizeOf(storm: Storm): number {
  return new Set(storm.map(({ id, caseId, alertId }) => (alertId ? caseId : id))).size;
}

function counted(storm: Storm): string {
  return `${sizeOf(storm)} ${storm[0]?.alertId ? 'reports' : 'messages'} in one. The latest:`;
}

export function textFor(storm: Storm): string {
  const { body = '', gist = body } = storm[0]?.message ?? {};
  return sizeOf(storm) === 1 ? body : `${counted(storm)} ${gist}`;
}

export function speechFor(storms: Storm[]): string {
  const parts = storms.map((storm) => {
    const openings = new Set(storm.toReversed().flatMap(({ message }) => message.opening ?? []));
    const words = [...openings, storm[0]?.message.body].join(' ');
    return sizeOf(storm) === 1 ? words : `${counted(storm)} ${words}`;
  });
  const opening = parts.length > 1 ? `${parts.length} separate spills. ` : '';
  return opening + parts.join(' Next spill. ');
}
