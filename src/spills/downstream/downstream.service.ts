import { Injectable } from '@nestjs/common';
import { type DownstreamProgress, summarizeDownstream } from '../../alerts/downstream/progress.js';
import { Incidents, type OpenIncident } from '../../alerts/incidents.service.js';
import {
  findWarning,
  isStanding,
  listWaters,
  warn,
  withdrawWarning,
} from '../../alerts/rules/warnings.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError, FieldError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { spellList } from '../../platform/text/plain-text.js';
import { Directory } from '../../town/directory/directory.service.js';
import { isSameWater, mayBeSameWater } from '../../town/directory/water-names.js';
import { findGroup } from '../linking/group.js';
import { Spill } from '../spill.entity.js';

/** Gives the name of whoever is asking, or refuses them. It is called with the spill locked. */
type Asker = (state: OpenIncident) => string;

@Injectable()
export class DownstreamWarnings {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly incidents: Incidents,
    private readonly directory: Directory,
  ) {}

  /** Null for a spill that never alerted anyone. */
  async progress(reference: string): Promise<DownstreamProgress | null> {
    const rows = (await this.incidents.read([reference])).get(reference);
    if (!rows) return null;
    return summarizeDownstream(rows, await this.directory.findRoster(rows.incident.town));
  }

  /** `warned` is false if that water has been warned already. */
  async warn(reference: string, typed: string, asker: Asker) {
    const warned = await this.change(reference, (state, linked) => {
      const by = asker(state);
      const { standDown, closedRevision } = state.incident;
      if (standDown ?? closedRevision !== null) {
        throw new ConflictError('This report is stood down or closed, so nobody was warned.');
      }
      const water = chooseWater(state, typed);
      const other = linked.find((it) => isStanding(findWarning(it, water)));
      if (other && !isStanding(findWarning(state, water))) {
        throw new ConflictError(
          `${water} has been warned already, under ${other.file.id}, another report of this spill.`,
        );
      }
      return warn(state, water, by);
    });
    return { warned, anchor: `downstream-${reference}` };
  }

  async withdraw(reference: string, water: string, asker: Asker) {
    const withdrawn = await this.change(reference, (state) => {
      const by = asker(state);
      const alert = findWarning(state, water);
      if (!alert) throw new FieldError('water', 'No warning was sent for that water.');
      const { movedTo } = alert.warning;
      if (movedTo)
        throw new ConflictError(`That warning continues under ${movedTo}. Withdraw it there.`);
      return withdrawWarning(state, water, by);
    });
    return { withdrawn, anchor: `downstream-${reference}` };
  }

  /** All the spill's reports are locked, so that two people on two of them cannot both warn. */
  private async change(
    reference: string,
    work: (state: OpenIncident, linked: OpenIncident[]) => boolean,
  ) {
    const spill = await this.database.manager.findOneBy(Spill, { reference });
    return this.ledger.transaction(async ({ manager, lockAll }) => {
      const files = spill ? await lockAll(await findGroup(manager, spill.reference)) : [];
      return this.incidents.changeAll(files, (group) => {
        const state = group.find(({ file }) => file.id === reference);
        if (!state)
          throw new ConflictError('No department was alerted to this, so nobody can be warned.');
        return work(
          state,
          group.filter((it) => it !== state),
        );
      });
    });
  }
}

function chooseWater(state: OpenIncident, typed: string): string {
  const names = listWaters(state).map(({ name }) => name);
  const [only, another] = names.filter((name) => mayBeSameWater(name, typed));
  const water = names.find((name) => isSameWater(name, typed)) ?? (another ? undefined : only);
  if (water) return water;
  const choices =
    names.length > 0 ? `Contacts are listed for ${spellList(names)}.` : 'No water has any.';
  throw new FieldError('water', `Name one water that has contacts. ${choices}`);
}
