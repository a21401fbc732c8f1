import { Injectable } from '@nestjs/common';
import { isEmail, isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { ILike } from 'typeorm';
import { inTowns, type Staff } from '../../accounts/staff.js';
import { Database } from '../../database/database.js';
import type { CaseFile } from '../../ledger/case-file.js';
import { Ledger } from '../../ledger/ledger.js';
import { FACILITY_KINDS, type FacilityKind } from '../../rulebook/facts.js';
import { dialable } from '../../text/phone-number.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { requireUnchanged } from '../../web/conflict.js';
import { Between, OneOf, RequiredText, Text } from '../../web/fields.js';
import { Refusal } from '../../web/refusal.js';
import { Party } from './party.entity.js';

export class PartyInput {
  @RequiredText('Enter the name.') name!: string;
  @OneOf(FACILITY_KINDS, { description: 'Only for a site in the town.' }) kind?: FacilityKind;
  @Text() address?: string;
  @Text() contactName?: string;
  @Text() phone?: string;
  @Text() email?: string;
  @Between(0, 1e9, { description: 'The version that was read, when changing one.' })
  version?: number;
}

const MOST_LISTED = 1000;

@Injectable()
export class Parties {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
  ) {}

  list(scope: Pick<Staff, 'towns'>, words = ''): Promise<Party[]> {
    const like = ILike(`%${words.replace(/[\\%_]/g, '\\$&')}%`);
    return this.database.manager.find(Party, {
      where: [{ name: like }, { address: like }].map((match) => ({ ...match, ...inTowns(scope) })),
      order: { name: 'ASC' },
      take: MOST_LISTED,
    });
  }

  async find(id: string, scope: Pick<Staff, 'towns'>, manager = this.database.manager) {
    const party = isUUID(id) && (await manager.findOneBy(Party, { id, ...inTowns(scope) }));
    if (party) return party;
    throw Refusal.notFound('No party or facility has this id.');
  }

  create(town: string, input: PartyInput, staff: Staff): Promise<Party> {
    return this.ledger.withTown(town, (file) => this.add(file, input, staff));
  }

  async add(file: CaseFile, input: PartyInput, staff: Staff): Promise<Party> {
    const details = detailsOf(input);
    const party = { ...details, id: randomUUID(), town: file.town, version: 1 };
    await file.manager.insert(Party, party);
    file.record('party.added', { party: party.id }, { ...details, by: staff.name });
    return party;
  }

  async change(id: string, input: PartyInput, staff: Staff): Promise<Party> {
    const { town } = await this.find(id, staff);
    return this.ledger.withTown(town, async (file) => {
      const party = await this.find(id, staff, file.manager);
      const { name, address, contactName, phone, email } = party;
      const nowReads = [name, address, contactName, phone, email].filter(Boolean).join(', ');
      requireUnchanged(input.version, party.version, `It now reads: ${nowReads}.`);
      const details = detailsOf(input);
      await file.manager.update(Party, id, { ...details, version: party.version + 1 });
      file.record('party.changed', { party: id }, { ...details, by: staff.name });
      return this.find(id, staff, file.manager);
    });
  }
}

/** Reminders go to these, so unlike a reporter's they have to work. */
function detailsOf({ name, kind, address, contactName, phone, email }: PartyInput) {
  if (phone && !dialable(phone)) throw Refusal.ofField('phone', 'Enter a ten-digit phone number.');
  if (email && !isEmail(email)) throw Refusal.ofField('email', 'Enter one e-mail address.');
  return {
    name: clip(oneLine(name), 200),
    kind: kind ?? null,
    address: address ?? null,
    contactName: contactName ?? null,
    phone: dialable(phone ?? ''),
    email: email ?? null,
  };
}
