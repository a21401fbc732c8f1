import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull } from 'typeorm';
import { Case, markStale } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { FirmLink } from '../../../cases/private-links/firm-link.entity.js';
import { PrivateLink } from '../../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../../cases/private-links/private-links.service.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { Events } from '../../../platform/events/events.service.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { noteChange } from '../../../platform/ledger/changes.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { RequiredText, Text } from '../../../platform/web/fields.js';
import { Parties, PartyKindChanged } from '../../../town/parties/parties.service.js';
import { Party, PARTY_DETAILS } from '../../../town/parties/party.entity.js';
import { PartiesMerged } from '../../../town/parties/party.events.js';
import { KnownSites } from '../../../town/sites/known-sites.job.js';
import { Site } from '../../../town/sites/site.entity.js';
import { casesOf, moveReferences } from './references.js';
import { mergeSites } from './sites.js';

export class MergeInput {
  @RequiredText('Choose the party to keep.', { description: 'A party of the same town.' })
  into!: string;
  @Text() was?: string;
}

export interface Merge {
  from: Party;
  into: Party;
  /** The one that is kept, with its blanks filled from the other. */
  result: Party;
  /** Those of `from`. */
  cases: Case[];
  sites: Site[];
  /** Links that went to `from` would reach someone who is no longer the party's contact. */
  endsLinks: boolean;
  stamp: string;
}

/** Makes one party of two. What was issued to either keeps the name that it was issued in. */
@Injectable()
export class Merges {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly parties: Parties,
    private readonly cases: Cases,
    private readonly links: PrivateLinks,
    private readonly known: KnownSites,
    private readonly events: Events,
  ) {}

  async plan(id: string, intoId: string, staff: Staff, manager = this.database.manager) {
    const from = await this.parties.find(id, staff, manager);
    const into = await this.parties.picked('into', intoId, from.town, manager);
    if (into.id === from.id) throw new FieldError('into', 'Choose another party.');
    const filled = PARTY_DETAILS.map((field) => [field, into[field] ?? from[field]]);
    const result = { ...into, ...Object.fromEntries(filled) } as Party;
    const where = { id: In(await casesOf(manager, from.id)) };
    return {
      ...{ from, into, result },
      cases: await manager.find(Case, { where, order: { id: 'ASC' } }),
      sites: await manager.findBy(Site, { partyId: In([from.id, into.id]) }),
      endsLinks:
        (['email', 'phone'] as const).some(
          (way) => from[way] && from[way].toLowerCase() !== result[way]?.toLowerCase(),
        ) || (await manager.existsBy(FirmLink, { partyId: from.id })),
      stamp: `${from.version}.${into.version}`,
    } satisfies Merge;
  }

  async merge(id: string, { into, was }: MergeInput, staff: Staff): Promise<Party> {
    const done = await this.parties.follow(id, staff);
    if (done?.id === into && id !== into) return done;
    const { from, cases } = await this.plan(id, into, staff);
    const townChain = await this.ledger.withTown(from.town, (file) => Promise.resolve(file.id));
    const merge = await this.ledger.transaction(async ({ manager, lock, lockAll }) => {
      await lockAll(cases.map((it) => it.id));
      const townFile = await lock(townChain);
      // From here on, no other case can come to name either of them.
      await manager.query('SELECT FROM parties WHERE id = ANY ($1) FOR UPDATE', [[id, into]]);
      const merge = await this.plan(id, into, staff, manager);
      if (was !== undefined && was !== merge.stamp)
        throw new ConflictError('One of them was changed meanwhile. Check the details again.');
      await this.apply(merge, townFile, await lockAll(merge.cases.map((it) => it.id)), staff.name);
      return merge;
    });
    noteChange(`${merge.from.name} was merged into ${merge.into.name}, with all of its cases.`);
    for (const { kind } of [merge.from, merge.into]) {
      if (kind !== merge.result.kind)
        await this.events.publish(new PartyKindChanged(merge.result, kind, staff.name));
    }
    await this.cases.refresh(...(await casesOf(this.database.manager, merge.into.id)));
    await this.known.run();
    return this.parties.find(merge.into.id, staff);
  }

  private async apply(merge: Merge, townFile: CaseFile, files: CaseFile[], by: string) {
    const { from, into, result, endsLinks } = merge;
    const { manager } = townFile;
    const ids = { party: into.id, from: from.id };
    const { name, kind, address, contactName, phone, email } = from;
    const names = { name, into: into.name, by };
    townFile.record(PartiesMerged, ids, { ...names, kind, address, contactName, phone, email });
    for (const file of files) {
      file.record(PartiesMerged, ids, names);
      if (endsLinks) await this.replaceLink(file, merge, by);
    }
    await moveReferences(manager, from.id, into.id);
    await mergeSites(manager, from.id, into.id);
    await manager.delete(Party, from.id);
    await keep(manager, result, from);
    await markStale(manager, ...(await casesOf(manager, into.id)));
  }

  private async replaceLink(file: CaseFile, { from, into }: Merge, by: string) {
    const live = { caseId: file.id, partyId: from.id, revokedAt: IsNull() };
    if (!(await file.manager.existsBy(PrivateLink, live))) return;
    await this.links.revoke(file, by, ({ partyId }) => partyId === from.id);
    await this.links.issue(file, { partyId: into.id });
  }
}

function keep(
  manager: EntityManager,
  { id, version, formerIds = [], ...rest }: Party,
  from: Party,
) {
  return manager.update(Party, id, {
    ...rest,
    version: version + 1,
    formerIds: [...formerIds, from.id, ...(from.formerIds ?? [])],
  });
}
