import { Injectable, type Type } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Staff } from '../../platform/auth/staff.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Database } from '../../platform/database/database.js';
import { selectRow } from '../../platform/database/rows.js';
import {
  ConflictError,
  DomainError,
  InvalidInputError,
  NotFoundError,
} from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { noteChange } from '../../platform/ledger/changes.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { shownAddress } from '../../platform/outbox/delivery.entity.js';
import { clip } from '../../platform/text/plain-text.js';
import { Rulebook } from '../rulebook/rulebook.js';
import type { Town } from '../rulebook/town.js';
import { describeEdit } from './describe-edit.js';
import { listContacts, listDestinations } from './destinations.js';
import { ContactsReplaced } from './directory.events.js';
import { KnownRosters } from './known-rosters.job.js';
import { findLostEdits, listFacts, noteEdit } from './lost-edits.js';
import { blankRoster, type RosterDraft, withIds } from './roster-draft.js';
import { RosterVersion } from './roster-version.entity.js';
import { type Contact, Roster } from './roster.entity.js';

type Change = (draft: RosterDraft, manager: EntityManager) => Promise<void> | void;

/** Given the facts on each side of a change, it returns the new `beforeEdits`, or refuses. */
type Review = (beforeEdits: string[] | null, was: string[], is: string[]) => string[] | null;

const WOULD_UNDO = 'Nothing was loaded, because this file would undo changes made in the browser.';
const HOW_TO_KEEP =
  'To keep them, start from "spillway contacts export". To lose them, load it again with --overwrite.';

/** Who answers for each department. Until some town has contacts, all of it is practice. */
@Injectable()
export class Directory {
  private live = false;

  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly ledger: Ledger,
    private readonly known: KnownRosters,
    private readonly watch: DatabaseWatch,
  ) {}

  /** False also where that is not known yet. */
  get isLive(): boolean {
    return this.live || this.known.rows.length > 0;
  }

  async inPractice(manager = this.database.manager): Promise<boolean> {
    // Contacts are replaced but never removed, so an installation goes live once.
    this.live ||= await manager.exists(Roster);
    return !this.live;
  }

  async requirePractice(): Promise<void> {
    if (await this.inPractice()) return;
    throw new NotFoundError('Contacts are loaded, so alerts are real and practice is over.');
  }

  async findRoster(town: string, manager = this.database.manager): Promise<Roster | null> {
    const roster = await selectRow(manager, Roster, 'town = $1', [town]);
    this.live ||= roster !== null;
    return roster;
  }

  rosters(manager: EntityManager = this.database.manager): Promise<Roster[]> {
    return manager.find(Roster, { order: { town: 'ASC' } });
  }

  async townsTakingReports(): Promise<Town[]> {
    const rosters = await this.watch.orElse(
      () => this.database.manager.find(Roster, { select: { town: true } }),
      () => this.known.rows,
    );
    const live = new Set(rosters.map(({ town }) => town));
    return this.rulebook.towns.filter(({ id }) => live.size === 0 || live.has(id));
  }

  listTowns({ towns }: Pick<Staff, 'towns'>): Town[] {
    return this.rulebook.towns.filter(({ id }) => !towns || towns.includes(id));
  }

  /** A town that a member of staff names. One that is not theirs looks like one that is not here. */
  servedBy(staff: Staff, typed: string): Town {
    const town = this.listTowns(staff).find(({ id }) => id === typed.toLowerCase());
    if (town) return town;
    const message = typed ? 'Choose one of your own towns.' : 'Choose the town.';
    throw new NotFoundError([{ field: 'town', message }]);
  }

  /** The town that a request names, in any letter case. */
  town(typed: string, IfUnknown: Type<DomainError> = InvalidInputError): Town {
    const town = this.rulebook.find(typed);
    if (town) return town;
    const message = MESSAGES.townNotServed(clip(typed, 60));
    throw new IfUnknown([{ field: 'town', message }]);
  }

  async loadDraft(town: string, manager = this.database.manager): Promise<RosterDraft> {
    // The version is read first, so that a change between the two reads makes it stale, not newer.
    const { version = 0, draft } = (await manager.findOneBy(RosterVersion, { town })) ?? {};
    const live = await this.findRoster(town, manager);
    const roster = withIds(live ?? draft ?? blankRoster(this.rulebook.get(town)));
    return { roster, version, live: live !== null };
  }

  /** For a file. Unless `overwrite` is set, it is refused if it would undo a change from the browser. */
  async replace(roster: Roster, by: string, overwrite = false): Promise<void> {
    const load: Change = (draft) => void Object.assign(draft, { roster, live: true });
    await this.save(roster.town, by, load, (beforeEdits, present, loaded) => {
      const lost = beforeEdits && !overwrite ? findLostEdits(beforeEdits, present, loaded) : [];
      if (lost.length > 0) throw new ConflictError([WOULD_UNDO, ...lost, HOW_TO_KEEP].join('\n'));
      return null;
    });
  }

  /** For the browser and the API. */
  revise(town: string, by: string, change: Change): Promise<RosterDraft> {
    return this.save(town, by, change, noteEdit);
  }

  /** Every change goes through here, one at a time for each town. */
  private async save(town: string, by: string, change: Change, review: Review) {
    const { revised, sentences } = await this.ledger.withTown(town, async (file) => {
      const draft = await this.loadDraft(town, file.manager);
      const previous = structuredClone(draft.roster);
      const before = { roster: previous, live: draft.live };
      await change(draft, file.manager);
      const { roster, live } = draft;
      const version = draft.version + 1;
      giveSecrets(roster, previous);
      const sentences = describeEdit(before, draft);
      if (review === noteEdit && sentences.length === 0) return { revised: draft, sentences };
      const stored = await file.manager.findOneBy(RosterVersion, { town });
      const [was, is] = [listFacts(previous, file.now), listFacts(roster, file.now)];
      const beforeEdits = review(stored?.beforeEdits ?? null, was, is);
      const row = { town, version, draft: live ? null : roster, beforeEdits };
      await file.manager.upsert(RosterVersion, row, ['town']);
      if (live) {
        await file.manager.upsert(Roster, roster, ['town']);
        file.record(ContactsReplaced, { version }, { by, ...toRecord(roster) });
      }
      return { revised: { roster, version, live }, sentences };
    });
    noteChange(...sentences);
    await this.known.run();
    return revised;
  }
}

/** Who was to be told, and when, with nothing that would let a reader forge a webhook. */
function toRecord(roster: Roster) {
  const recipientsIn = (contacts: Contact[]) =>
    contacts.flatMap((contact) => {
      const { hours, rotation, overrides } = contact;
      return listDestinations([contact]).map(({ name, channel, address }) => {
        const shown = shownAddress(channel, address);
        return { name, channel, address: shown, hours, rotation, overrides };
      });
    });
  const callLists = Object.entries(roster.agencies).map(([agency, steps]) => ({
    agency,
    steps: steps.map(({ waitSeconds, contacts }) => ({
      waitSeconds,
      recipients: recipientsIn(contacts),
    })),
  }));
  const downstream = roster.downstream?.map(({ name: water, contacts }) => ({
    water,
    recipients: recipientsIn(contacts),
  }));
  return {
    ladders: callLists,
    operator: recipientsIn(roster.operator),
    ...(downstream?.length && { downstream }),
  };
}

/** A webhook keeps its secret from one load to the next, or its receiver would refuse alerts. */
function giveSecrets(roster: Roster, previous: Roster): void {
  const secrets = new Map<string, string>();
  for (const { webhook, secret } of [previous, roster].flatMap(listContacts)) {
    if (webhook && secret) secrets.set(webhook, secret);
  }
  for (const contact of listContacts(roster)) {
    if (!contact.webhook) continue;
    contact.secret ??=
      secrets.get(contact.webhook) ?? `whsec_${randomBytes(32).toString('base64')}`;
    secrets.set(contact.webhook, contact.secret);
  }
}
