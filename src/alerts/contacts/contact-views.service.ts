import { Injectable, type Type } from '@nestjs/common';
import { isCaseworker, serves, type Staff } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Coverage, type Outlook } from '../../town/directory/coverage.service.js';
import { listContacts } from '../../town/directory/destinations.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { RosterDraft } from '../../town/directory/roster-draft.js';
import type { TownRequest } from '../../town/directory/served-town.decorator.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import type { Town } from '../../town/rulebook/town.js';
import { type Change, ContactsEditor, type Edit } from './contacts-editor.service.js';
import { Versioned } from './contacts.dto.js';
import { listMappedWaters } from '../../town/maps/list-waters.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';

/** A town's contacts as one member of staff sees them. */
export interface ContactsView extends RosterDraft {
  town: Town;
  outlook: Outlook;
  /** Only those who edit may see a webhook's address and secret. */
  edits: boolean;
  mappedWaters: string[];
}

export const contactsPath = ({ id }: Town) => `/staff/contacts/${id}`;
export const contactsApiPath = ({ id }: Town) => `/api/v1/towns/${id}/contacts`;

@Injectable()
export class ContactViews {
  constructor(
    private readonly directory: Directory,
    private readonly editor: ContactsEditor,
    private readonly coverage: Coverage,
    private readonly rulebook: Rulebook,
    private readonly maps: TownMaps,
  ) {}

  town({ town: id, staff }: TownRequest): Town {
    const town = this.rulebook.find(id);
    if (!town || !serves(staff, town.id)) throw new NotFoundError('There is no such town here.');
    return town;
  }

  async listTowns(staff: Staff): Promise<{ town: Town; live: boolean }[]> {
    const live = (await this.directory.rosters()).map(({ town }) => town);
    return this.directory.listTowns(staff).map((town) => ({ town, live: live.includes(town.id) }));
  }

  async of(request: TownRequest): Promise<ContactsView> {
    const town = this.town(request);
    const draft = await this.directory.loadDraft(town.id);
    const edits = isCaseworker(request.staff);
    const mappedWaters = listMappedWaters(this.maps.current(town.id));
    const outlook = await this.coverage.forecast(draft.roster);
    return { ...draft, town, edits, mappedWaters, outlook };
  }

  async json(request: TownRequest) {
    const { roster, version, live, outlook, edits } = await this.of(request);
    for (const contact of edits ? [] : listContacts(roster)) {
      contact.webhook &&= 'hidden';
      delete contact.secret;
    }
    return { ...roster, version, live, gaps: outlook.gaps };
  }

  editBy(request: TownRequest): Edit {
    return { town: this.town(request), by: request.staff.name, body: request.body };
  }

  /** Makes the change, and returns the contacts as they now stand. */
  async change<Input extends Versioned>(
    request: TownRequest,
    type: Type<Input>,
    change: Change<Input>,
  ) {
    await this.editor.edit(this.editBy(request), type, change);
    return this.json(request);
  }
}
