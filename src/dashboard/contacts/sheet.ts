import { Injectable } from '@nestjs/common';
import { CASEWORKERS, serves, type Staff } from '../../accounts/staff.js';
import { Coverage, type Outlook } from '../../directory/coverage.js';
import { Directory } from '../../directory/directory.js';
import type { Edition } from '../../directory/edition.js';
import { ContactsEditor, type Edit } from '../../directory/editor.js';
import { contactsOf } from '../../directory/destinations.js';
import type { Roster } from '../../directory/roster.entity.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import type { Town } from '../../rulebook/town.js';
import { Refusal } from '../../web/refusal.js';

/** A town's contacts as one member of staff sees them. */
export interface Sheet extends Edition {
  town: Town;
  outlook: Outlook;
  /** Only those who edit may see a webhook's address and secret. */
  edits: boolean;
}

export const pageOf = ({ id }: Town) => `/staff/contacts/${id}`;
export const apiOf = ({ id }: Town) => `/api/v1/towns/${id}/contacts`;

@Injectable()
export class Sheets {
  constructor(
    private readonly directory: Directory,
    private readonly editor: ContactsEditor,
    private readonly coverage: Coverage,
    private readonly rulebook: Rulebook,
  ) {}

  town(id: string, staff: Staff): Town {
    const town = this.rulebook.find(id.toLowerCase());
    if (!town || !serves(staff, town.id)) throw Refusal.notFound('There is no such town here.');
    return town;
  }

  async townsOf(staff: Staff): Promise<{ town: Town; live: boolean }[]> {
    const live = (await this.directory.rosters()).map(({ town }) => town);
    return this.rulebook.towns
      .filter(({ id }) => serves(staff, id))
      .map((town) => ({ town, live: live.includes(town.id) }));
  }

  async of(id: string, staff: Staff): Promise<Sheet> {
    const town = this.town(id, staff);
    const edition = await this.directory.editionOf(town.id);
    const edits = CASEWORKERS.some((role) => role === staff.role);
    return { ...edition, town, edits, outlook: await this.coverage.outlookOf(edition.roster) };
  }

  async json(id: string, staff: Staff) {
    const { roster, version, live, outlook, edits } = await this.of(id, staff);
    for (const contact of edits ? [] : contactsOf(roster)) {
      contact.webhook &&= 'hidden';
      delete contact.secret;
    }
    return { ...roster, version, live, gaps: outlook.gaps };
  }

  editBy(staff: Staff, town: string, input: Edit['input']): Edit {
    return { town: this.town(town, staff).id, by: staff.name, input };
  }

  /** Makes the change, and returns the contacts as they now stand. */
  async change(staff: Staff, town: string, input: Edit['input'], change: (roster: Roster) => void) {
    await this.editor.edit(this.editBy(staff, town, input), change);
    return this.json(town, staff);
  }
}
