import { HttpStatus, Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { Database } from '../database/database.js';
import { Ledger } from '../ledger/ledger.js';
import { shownAddress } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import type { Town } from '../rulebook/town.js';
import { clip } from '../text/plain-text.js';
import { Refusal } from '../web/refusal.js';
import { contactsOf, recipientsOf } from './recipients.js';
import { Roster } from './roster.entity.js';

/** Who answers for each department. Until some town has contacts, all of it is practice. */
@Injectable()
export class Directory {
  private live = false;
  private readonly listeners: ((town: string) => Promise<void>)[] = [];

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly ledger: Ledger,
  ) {}

  async inPractice(manager = this.database.manager): Promise<boolean> {
    // Contacts are replaced but never removed, so an installation goes live once.
    this.live ||= await manager.exists(Roster);
    return !this.live;
  }

  async requirePractice(): Promise<void> {
    if (await this.inPractice()) return;
    throw Refusal.notFound('Contacts are loaded, so alerts are real and practice is over.');
  }

  rosterOf(town: string, manager: EntityManager = this.database.manager): Promise<Roster | null> {
    return manager.findOneBy(Roster, { town });
  }

  rosters(): Promise<Roster[]> {
    return this.database.manager.find(Roster, { order: { town: 'ASC' } });
  }

  async townsTakingReports(): Promise<Town[]> {
    const rosters = await this.database.manager.find(Roster, { select: { town: true } });
    const live = new Set(rosters.map(({ town }) => town));
    return this.rulebook.towns.filter(({ id }) => live.size === 0 || live.has(id));
  }

  /** The town that a request names, in any letter case. */
  town(typed: string, status = HttpStatus.BAD_REQUEST): Town {
    const town = this.rulebook.find(typed.toLowerCase());
    if (town) return town;
    const message = `"${clip(typed, 60)}" is not a town served here. For a spill, call 911.`;
    throw Refusal.ofField('town', message, status);
  }

  onReplaced(listener: (town: string) => Promise<void>): void {
    this.listeners.push(listener);
  }

  async replace(roster: Roster, by: string): Promise<void> {
    await this.ledger.withTown(roster.town, async (file) => {
      giveSecrets(roster, await this.rosterOf(roster.town, file.manager));
      await file.manager.upsert(Roster, roster, ['town']);
      const ladders = Object.entries(roster.agencies).map(([agency, steps]) => ({
        agency,
        steps: steps.map(({ waitSeconds, contacts }) => ({
          waitSeconds,
          recipients: recipientsOf(contacts).map(({ name, channel, address }) => ({
            name,
            channel,
            address: shownAddress(channel, address),
          })),
        })),
      }));
      file.record('contacts.replaced', {}, { by, ladders });
    });
    for (const listener of this.listeners) await listener(roster.town);
  }
}

/** A webhook keeps its secret from one load to the next, or its receiver would refuse alerts. */
function giveSecrets(roster: Roster, previous: Roster | null): void {
  const secrets = new Map<string, string>();
  for (const { webhook, secret } of [previous, roster].flatMap((r) => (r ? contactsOf(r) : []))) {
    if (webhook && secret) secrets.set(webhook, secret);
  }
  for (const contact of contactsOf(roster)) {
    if (!contact.webhook) continue;
    contact.secret ??=
      secrets.get(contact.webhook) ?? `whsec_${randomBytes(32).toString('base64')}`;
    secrets.set(contact.webhook, contact.secret);
  }
}
