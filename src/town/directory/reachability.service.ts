import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { Senders } from '../../platform/outbox/senders/senders.service.js';
import { findAddressFault } from '../../platform/settings/public-address.js';
import { Settings } from '../../platform/settings/settings.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { listContacts, listDestinations } from './destinations.js';
import { findInOrderOfGoingLive, findOwner } from './hotlines.js';
import { Roster } from './roster.entity.js';

export interface RosterFault {
  path: string[];
  problem: string;
  /** The phone number to blame. */
  number?: string;
}

/** What keeps a town's contacts from being used, whether they come from a file or a form. */
@Injectable()
export class Reachability {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly senders: Senders,
    private readonly settings: Settings,
  ) {}

  async faultsIn(roster: Roster, manager?: EntityManager): Promise<RosterFault[]> {
    return [...this.unreachableIn(roster), ...(await this.loopsIn(roster, manager))];
  }

  /** A town that is live already can always change its contacts, whatever is wrong with the address. */
  async faultsInGoingLive(roster: Roster, manager?: EntityManager): Promise<RosterFault[]> {
    const isLive = await (manager ?? this.database.manager).existsBy(Roster, { town: roster.town });
    const problem = isLive ? null : findAddressFault(this.settings);
    return [...(await this.faultsIn(roster, manager)), ...(problem ? [{ path: [], problem }] : [])];
  }

  /** The departments that the present settings give no way of reaching. */
  unreachableIn(roster: Roster): RosterFault[] {
    return Object.entries(this.rulebook.get(roster.town).agencies).flatMap(([agency, { name }]) => {
      const contacts = (roster.agencies[agency] ?? []).flatMap((step) => step.contacts);
      const missing = listDestinations(contacts).map(({ channel }) =>
        this.senders.missingFor(channel),
      );
      if (missing.includes(null)) return [];
      const settings = [...new Set(missing)].join(' or ');
      const why = missing.length > 0 ? `set ${settings}, or add a webhook` : 'it has no contacts';
      return [{ path: ['agencies', agency], problem: `${name} could not be reached: ${why}` }];
    });
  }

  /** The number called picks the town, and an alert to our own number would be a new report. */
  private async loopsIn(roster: Roster, manager = this.database.manager): Promise<RosterFault[]> {
    const live = await findInOrderOfGoingLive(manager);
    const others = live.filter((r) => r.town !== roster.town);
    const owner = others.find(({ hotline }) => hotline && hotline === roster.hotline);
    if (owner?.hotline) {
      const problem = `${owner.hotline} is already the hotline of ${owner.town}`;
      return [{ path: ['hotline'], problem, number: owner.hotline }];
    }
    const { hotline } = roster;
    const user = hotline === this.settings.twilio?.from ? findOwner(live, hotline) : undefined;
    if (hotline && user && user.town !== roster.town && !user.hotline) {
      const problem = `${hotline} is in use as the hotline of ${user.town}, which has no other`;
      return [{ path: ['hotline'], problem, number: hotline }];
    }

    const ours = [this.settings.twilio?.from, ...[roster, ...others].map((r) => r.hotline)];
    const reached = listDestinations(listContacts(roster)).map(({ address }) => address);
    return [...reached, ...(roster.staffedLine ? [roster.staffedLine] : [])]
      .filter((number) => ours.includes(number))
      .map((number) => ({ path: [], problem: `${number} is Spillway's own number`, number }));
  }
}
