import type { Channel } from '../../platform/outbox/delivery.entity.js';
import { listDestinations } from '../../town/directory/destinations.js';
import type { Roster } from '../../town/directory/roster.entity.js';
import { mayBeSameWater } from '../../town/directory/water-names.js';
import type { Warning } from '../alert.entity.js';
import type { Recipient } from '../recipient.entity.js';
import type { IncidentRows } from '../rules/state.js';
import { findWarning, isStanding, listWaters } from '../rules/warnings.js';
import { listTracedWaters } from './facts.js';

export type WarningDelivery =
  'pending' | 'retrying' | 'sent' | 'delivered' | 'failed' | 'not-sent' | 'removed';

/** Who downstream has been warned of a spill and who could be. It holds no address. */
export interface DownstreamProgress {
  warnings: (Pick<Warning, 'water' | 'status' | 'movedTo'> & {
    warnedAt: Date;
    /** How far the latest message to each has got. */
    recipients: {
      name: string;
      channel: Channel;
      status: WarningDelivery;
      problem: string | null;
    }[];
  })[];
  /** The traced ones first. There are none once the spill is over. */
  choices: { water: string; traced: boolean; contacts: { name: string; channel: Channel }[] }[];
  /** Traced waters that have nobody listed. */
  unlisted: string[];
}

function describeDelivery(recipient: Recipient): WarningDelivery {
  const { removedAt, status, problem, attempts, pagesDue, pagesSent } = recipient;
  if (removedAt) return 'removed';
  if (pagesDue > pagesSent) return problem ? 'retrying' : 'pending';
  // A call that is still ringing has told nobody anything.
  if (status === 'sent' && recipient.toldRevision < recipient.sentRevision) return 'pending';
  return attempts === 0 || status === 'pending' ? 'not-sent' : status;
}

export function summarizeDownstream(rows: IncidentRows, roster: Roster | null): DownstreamProgress {
  const { incident } = rows;
  const waters = listWaters({ incident, roster });
  const traced = listTracedWaters(incident.content);
  const isOpen = !incident.standDown && incident.closedRevision === null;
  return {
    warnings: (rows.warnings ?? []).map(({ id, askedAt, warning: { water, status, movedTo } }) => ({
      water,
      status,
      movedTo,
      warnedAt: askedAt,
      recipients: rows.recipients
        .filter(({ alertId }) => alertId === id)
        .map((it) => ({
          name: it.name,
          channel: it.channel,
          status: describeDelivery(it),
          problem: it.problem,
        })),
    })),
    choices: waters
      .filter(({ name }) => isOpen && !isStanding(findWarning(rows, name)))
      .map(({ name: water, contacts }) => ({
        water,
        traced: traced.some((it) => mayBeSameWater(it, water)),
        contacts: listDestinations(contacts).map(({ name, channel }) => ({ name, channel })),
      }))
      .sort((a, b) => Number(b.traced) - Number(a.traced)),
    unlisted: traced.filter((it) => isOpen && !waters.some(({ name }) => mayBeSameWater(it, name))),
  };
}
