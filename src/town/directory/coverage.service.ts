import { Injectable } from '@nestjs/common';
import { MoreThan, Not } from 'typeorm';
import { Clock, DAY, HOUR, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { destinationKey } from '../../platform/outbox/delivery.entity.js';
import { FlaggedAddress } from '../../platform/outbox/flagged-address.entity.js';
import { Senders } from '../../platform/outbox/senders/senders.service.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { listContacts, listDestinations } from './destinations.js';
import { Directory } from './directory.service.js';
import { handovers, onCallAt } from './on-call.js';
import type { Contact, Roster } from './roster.entity.js';

export interface Uncovered {
  agency: string;
  from: Date;
  to: Date;
}

export interface Outlook {
  from: Date;
  to: Date;
  gaps: Uncovered[];
  /** Why an address cannot be relied on, by its destination key. */
  problems: Map<string, string>;
}

/** Finds, before a spill does, the hours when a department's alert would reach nobody on call. */
@Injectable()
export class Coverage {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly senders: Senders,
    private readonly clock: Clock,
  ) {}

  /** In the coming fortnight, soonest first. A town that is not live has none. */
  async gapsIn(town: string): Promise<Uncovered[]> {
    const roster = await this.directory.findRoster(town);
    return roster ? (await this.forecast(roster)).gaps : [];
  }

  /** Addresses that keep failing, have failed for good or have opted out, or whose channel is not set up. */
  async flaggedIn(town: string): Promise<{ name: string; channel: string; problem: string }[]> {
    const roster = await this.directory.findRoster(town);
    if (!roster) return [];
    const problems = await this.findProblems(roster);
    return listDestinations(listContacts(roster)).flatMap((to) => {
      const problem = problems.get(destinationKey(to));
      return problem ? [{ name: to.name, channel: to.channel, problem }] : [];
    });
  }

  async forecast(roster: Roster): Promise<Outlook> {
    const { calendar, agencies } = this.rulebook.get(roster.town);
    const problems = await this.findProblems(roster);
    const works = (contact: Contact) =>
      listDestinations([contact]).some((to) => !problems.has(destinationKey(to)));
    const from = this.clock.now();
    const to = later(from, 14 * DAY);
    const starts = handovers(listContacts(roster), calendar, from, to);

    const gaps: Uncovered[] = [];
    for (const [index, start] of starts.entries()) {
      const end = starts[index + 1] ?? to;
      const isOnCall = onCallAt(calendar, start);
      for (const agency of Object.keys(agencies)) {
        const contacts = (roster.agencies[agency] ?? []).flatMap((step) => step.contacts);
        if (contacts.filter(isOnCall).some(works)) continue;
        const last = gaps.findLast((gap) => gap.agency === agency);
        if (last?.to.getTime() === start.getTime()) last.to = end;
        else gaps.push({ agency, from: start, to: end });
      }
    }
    return { from, to, gaps, problems };
  }

  private async findProblems(roster: Roster): Promise<Map<string, string>> {
    // Once nothing has been tried for an hour, a passing fault may well be over.
    const flagged = await this.database.manager.findBy(FlaggedAddress, [
      { flag: Not('failing') },
      { flaggedAt: MoreThan(later(this.clock.now(), -HOUR)) },
    ]);
    const problems = new Map(flagged.map((flag) => [destinationKey(flag), flag.problem]));
    for (const to of listDestinations(listContacts(roster))) {
      const missing = this.senders.missingFor(to.channel);
      if (missing) problems.set(destinationKey(to), `Cannot be sent until ${missing} is set`);
    }
    return problems;
  }
}
