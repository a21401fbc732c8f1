import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { Alert } from '../../../alerts/alert.entity.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { Events } from '../../../platform/events/events.service.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { Details, isAddress } from '../../../platform/text/details.js';
import { Text, YesOrNo } from '../../../platform/web/fields.js';
import { ReasonInput } from '../../../platform/web/reason.dto.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { SpillCases } from '../../../spills/spill-cases.service.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { Party } from '../../../town/parties/party.entity.js';
import { holdsOn } from '../holds.js';
import { RelatedCasesSought } from '../retention-queries.js';
import { eraseFromCase, eraseFromTownChain } from './case-erasure.js';
import { casesQuoting, detailsOfContact, detailsOfReporter, withRelated } from './people.js';
import { scrubParty, scrubTown } from './scrub.js';

export class ErasureInput extends ReasonInput {
  @Text({ description: 'Their other names, numbers or addresses, one to a line.' }) also?: string;
  @YesOrNo({ description: 'Deletes the photos that they sent, too.' }) photos?: boolean;
  @YesOrNo({ description: 'Says what it would erase, and erases nothing.' }) preview?: boolean;
}

export class CaseErasureInput extends ErasureInput {
  @Text({ description: "A report's or party's id. Leave it out for someone given only in `also`." })
  person?: string;
}

interface Subject {
  town: string;
  id?: string;
  details: (string | null | undefined)[];
  references: string[];
}

const MOST_OTHER_DETAILS = 20;

export interface ErasureResult {
  cases: string[];
  reached: { reference: string; entries: number; files: number }[];
  /** What is looked for. Only a preview gives it. */
  details: string[];
  kept?: string;
}

class Previewed extends Error {
  constructor(readonly result: ErasureResult) {
    super();
  }
}

@Injectable()
export class Erasures {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly cases: SpillCases,
    private readonly parties: Parties,
    private readonly outbox: Outbox,
    private readonly events: Events,
  ) {}

  async fromSpill(reference: string, input: CaseErasureInput, staff: Staff) {
    const { manager } = this.database;
    const { town, partyId, facilityId } = await this.cases.find(reference, staff);
    const { person: id } = input;
    if (id && [partyId, facilityId].includes(id)) return this.fromParty(id, input, staff);
    const report = (await manager.findBy(Report, { reference })).find((it) => it.id === id);
    if (id && !report) throw new FieldError('person', 'This spill has no such reporter or party.');
    const details = report ? await detailsOfReporter(manager, report) : [];
    return this.erase({ town, id, details, references: [reference] }, input, staff);
  }

  async fromParty(id: string, input: ErasureInput, staff: Staff) {
    const party = await this.parties.find(id, staff);
    const details = await detailsOfContact(this.database.manager, party);
    return this.erase({ town: party.town, id, details, references: [] }, input, staff);
  }

  private async erase(subject: Subject, input: ErasureInput, staff: Staff): Promise<ErasureResult> {
    const { town } = subject;
    const { details, kept } = await this.collectDetails(subject, input);
    const person = new Details(details);
    const { parties, references } = await this.findScope(subject, person);
    const erasure = {
      person,
      ids: [subject.id ?? [], parties].flat(),
      photos: input.photos ?? false,
      note: { reason: String(person.takenFrom(input.reason)), by: staff.name, kept },
    };
    // The town's chain must exist before it can be locked along with the cases.
    const townChain = await this.ledger.withTown(town, ({ id }) => Promise.resolve(id));
    const done = this.ledger.transaction(async ({ manager, lock }) => {
      for (const id of [...references, townChain]) await lock(id);
      await requireFree(manager, references);
      const reached = [];
      for (const id of references) {
        const gone = await eraseFromCase(await lock(id), erasure, this.outbox);
        if (gone) reached.push(gone);
      }
      await eraseFromTownChain(await lock(townChain), references, erasure);
      for (const id of parties) await scrubParty(manager, id, person);
      await scrubTown(manager, town, person);
      const result = { cases: reached.map(({ reference }) => reference), reached, details, kept };
      // Only the erasure itself can say all that it reaches, so a preview is one that is undone.
      if (input.preview) throw new Previewed(result);
      return { ...result, details: [] };
    });
    return done.catch((error: unknown) => {
      if (error instanceof Previewed) return error.result;
      throw error;
    });
  }

  /** An address that alerts go to stays: it is the town's, and erasing it could lose an alert. */
  private async collectDetails({ details }: Subject, { also = '', photos }: ErasureInput) {
    const others = also.split('\n').map((line) => line.trim());
    if (others.length > MOST_OTHER_DETAILS)
      throw new FieldError('also', `Give ${MOST_OTHER_DETAILS} lines at most.`);
    const all = [...new Set([...details, ...others])].flatMap((value) => (value ? [value] : []));
    if (all.length === 0 && !photos)
      throw new ConflictError('There is no name, phone or e-mail of theirs to erase.');
    const rosters = await this.directory.rosters();
    const own = all.filter((value) => !isAddress(value) || !new Details([value]).areIn(rosters));
    const kept =
      own.length < all.length ? "A number or address on the town's contact list" : undefined;
    return { details: own, kept };
  }

  /** Found before any lock is taken, since it reads through all the town's records. */
  private async findScope({ town, id, references }: Subject, person: Details) {
    const { manager } = this.database;
    const { addresses } = person;
    const parties = (await manager.findBy(Party, { town }))
      .filter((party) => party.id === id || addresses.areIn(party))
      .flatMap((party) => [party.id, ...(party.formerIds ?? [])]);
    const theirs = await manager.findBy(Spill, [
      { partyId: In(parties) },
      { facilityId: In(parties) },
    ]);
    const cases = [
      ...references,
      ...theirs.map(({ reference }) => reference),
      ...(await casesQuoting(manager, town, person)),
    ];
    const findRelated = (ids: string[]) =>
      this.events.publish(new RelatedCasesSought(manager, ids, parties));
    return { parties, references: await withRelated(cases, manager, findRelated) };
  }
}

async function requireFree(manager: EntityManager, references: string[]): Promise<void> {
  const holds = await holdsOn(manager, references);
  if (holds.length > 0) throw new ConflictError(holds.join(' '));
  const ringing = await manager.findOneBy(Alert, {
    caseId: In(references),
    nextStepAt: Not(IsNull()),
  });
  if (ringing)
    throw new ConflictError(
      `A department has not answered ${ringing.caseId}, and may need to call back.`,
    );
}
