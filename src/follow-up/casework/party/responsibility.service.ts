import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Duties } from '../../../cases/duties/duties.service.js';
import { PrivateLinks } from '../../../cases/private-links/private-links.service.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { OnEvent } from '../../../platform/events/events.service.js';
import { requireUnchanged } from '../../../platform/web/conflict.js';
import { afterEdit } from '../../../platform/web/edits.js';
import { RequiredOneOf, Text, wasSent, YesOrNo } from '../../../platform/web/fields.js';
import { isFromParty } from '../../../spills/party/party-links.js';
import { tieNotices } from '../../../spills/party/party-notices.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { buildReport, recordReport } from '../../../spills/reports/reports.service.js';
import { type SpillCase, SpillCases } from '../../../spills/spill-cases.service.js';
import { NO_PARTY, Spill } from '../../../spills/spill.entity.js';
import {
  Parties,
  PartyKindChanged,
  refuseDuplicate,
} from '../../../town/parties/parties.service.js';
import { PartyDetails } from '../../../town/parties/party.dto.js';
import { Party } from '../../../town/parties/party.entity.js';
import { PartyNamed, PartyWithdrawn, SiteKindFollowed } from '../casework.events.js';
import { stampValue } from '../corrections/correctable.js';

export class NamingInput extends PartyDetails {
  @Text({ description: 'A party in the directory, or "none" to withdraw the naming.' })
  partyId?: string;
  @Text({ description: 'With no `partyId`: adds a party of this name.' }) name?: string;
  @Text({ description: "The site, where it is not the party's own." }) facilityId?: string;
  @Text({ format: 'date-time', description: 'When they first knew, if that is known.' })
  knewAt?: string;
  @Text({ description: 'What happened, for the party to read. Name no witness.' }) brief?: string;
  @YesOrNo({ description: 'Whether the report that claimed responsibility was theirs.' })
  theirReport?: boolean;
  @Text() reason?: string;
  @Text() was?: string;
}

const NOTICE_CHANNELS = ['phone', 'fax', 'in_person', 'web'] as const;

export class PartyNoticeInput {
  @RequiredOneOf(NOTICE_CHANNELS, { description: '`web` stands for anything in writing.' })
  channel!: (typeof NOTICE_CHANNELS)[number];
  @Text({ format: 'date-time' }) receivedAt?: string;
  @Text() name?: string;
  @Text() phone?: string;
  @Text() description?: string;
}

export const namingStamp = ({ partyId, facilityId }: Spill) => stampValue([partyId, facilityId]);

/** What is left out stays, for as long as the party does. */
function readNaming(spill: Spill, input: NamingInput) {
  const isKept = !input.name && !wasSent(input, 'partyId');
  const partyId = isKept ? (spill.partyId ?? undefined) : input.partyId;
  const before = partyId === spill.partyId ? spill : { facilityId: null, partyBrief: null };
  const known = { facilityId: before.facilityId, brief: before.partyBrief };
  return { partyId, ...afterEdit(known, input, ['facilityId', 'brief']) };
}

/** Who is responsible. Only this, and never a reporter's claim, marks a party's history. */
@Injectable()
export class Responsibility {
  constructor(
    private readonly parties: Parties,
    private readonly links: PrivateLinks,
    private readonly duties: Duties,
    private readonly database: Database,
    private readonly cases: SpillCases,
  ) {}

  async name(work: SpillCase, input: NamingInput, staff: Staff): Promise<void> {
    const { file, spill, by } = work;
    const { manager } = file;
    const before = spill.partyId;
    const named =
      spill.partyId && (await manager.findOneByOrFail(Party, { id: spill.partyId })).name;
    requireUnchanged(
      input.was,
      namingStamp(spill),
      `The responsible party is now ${named ?? 'nobody'}.`,
    );
    const { name, reason } = input;
    const { partyId, facilityId, brief } = readNaming(spill, input);
    const isAsItWas =
      partyId === spill.partyId &&
      (facilityId ?? partyId) === (spill.facilityId ?? partyId) &&
      brief === spill.partyBrief;
    // Naming them again with a reason is how their site's kind, or their own report, is taken up.
    if (isAsItWas && !reason && !name && !input.knewAt && input.theirReport === undefined) return;
    if (spill.partyId && !reason) throw new FieldError('reason', 'Give the reason for the change.');
    if (partyId === 'none') {
      await work.change({ ...NO_PARTY, facilityKind: null });
      await this.links.revoke(file, by, (link) => link.partyId !== null);
      await this.duties.remindAfresh(file);
      file.record(PartyWithdrawn, { party: spill.partyId }, { reason, by });
      return;
    }

    const pick = (field: string, id: string) => this.parties.picked(field, id, file.town, manager);
    const party = partyId
      ? await pick('partyId', partyId)
      : await this.newParty(work, input, staff);
    if (partyId && name && ![party.name, spill.facilityName].includes(name)) {
      throw new FieldError(
        'partyId',
        `${party.name} is chosen, but another name is typed. Choose "A new one", or clear the name.`,
      );
    }
    const facility = facilityId ? await pick('facilityId', facilityId) : party.kind ? party : null;
    const notices = await manager.findBy(Report, { reference: file.id, role: 'responsible' });
    const kept = party.id === spill.partyId ? spill : null;
    const toldUs = await tieNotices(manager, spill, party, input.theirReport);
    const partyKnewAt =
      (await work.momentSince('knewAt', input.knewAt)) ?? kept?.partyKnewAt ?? null;
    const partyNamedAt = kept?.partyNamedAt ?? (toldUs ? null : file.now);

    const facilityKind =
      facility?.kind ?? (spill.partyId && spill.partyId !== party.id ? null : spill.facilityKind);
    await work.change({
      partyId: party.id,
      facilityId: facility?.id ?? null,
      partyKnewAt,
      partyNamedAt,
      partyBrief: brief,
      facilityKind,
    });
    await this.closeOthersLinks(work, party, notices);
    if (party.id !== before && !(await this.links.ensureFor(file, { partyId: party.id }))) {
      await this.links.issue(file, { partyId: party.id });
    }
    await this.duties.remindAfresh(file);
    file.record(
      PartyNamed,
      { party: party.id, facility: facility?.id, facilityKind, knewAt: partyKnewAt },
      { name: party.name, site: facility?.name, brief: input.brief, reason, by },
    );
  }

  /** A spill takes its kind of site from the directory, unless staff have given it another. */
  @OnEvent(PartyKindChanged)
  async followKind({ party, before, by }: PartyKindChanged): Promise<void> {
    const { id, town, kind } = party;
    const at = [{ facilityId: id }, { partyId: id, facilityId: IsNull() }];
    for (const { reference } of await this.database.manager.findBy(Spill, at)) {
      await this.cases.work(
        reference,
        { name: by, towns: [town] },
        async ({ file, spill, change }) => {
          if ((spill.facilityId ?? spill.partyId) !== id) return;
          if (
            spill.facilityId &&
            (spill.facilityKind === kind || (before && spill.facilityKind !== before))
          )
            return;
          await change({ facilityId: id, facilityKind: kind });
          file.record(SiteKindFollowed, { facility: id, facilityKind: kind }, { by });
        },
      );
    }
  }

  private async newParty({ file }: SpillCase, input: NamingInput, staff: Staff): Promise<Party> {
    const { name } = input;
    if (!name) throw new FieldError('name', 'Choose a party, or enter a new name.');
    // A program that does not ask for the whole check is still stopped from repeating a name.
    if (!input.checkDuplicates && !input.sameAs)
      await refuseDuplicate(file.manager, file, { name }, 'partyId');
    return this.parties.add(file, input, staff);
  }

  /** A reporter who claimed the spill keeps their link only if staff gave the party their address. */
  private async closeOthersLinks({ file, by }: SpillCase, party: Party, notices: Report[]) {
    for (const { id } of notices.filter((report) => !isFromParty(report, party))) {
      // Made first, so that their receipt cannot make a new one later.
      await this.links.ensureFor(file, { reportId: id });
      await this.links.revoke(file, by, ({ reportId }) => reportId === id);
    }
    await this.links.revoke(file, by, ({ partyId }) => partyId !== null && partyId !== party.id);
  }

  /** The responsible person's own notice of a spill that the town already has. It pages nobody. */
  async takeNotice({ file, spill, by, momentSince }: SpillCase, input: PartyNoticeInput) {
    const report = buildReport(file, {
      channel: input.channel,
      role: 'responsible',
      reporterName: input.name,
      reporterPhone: input.phone,
      description: input.description,
      receivedAt: await momentSince('receivedAt', input.receivedAt),
      enteredBy: by,
    });
    await file.manager.insert(Report, { ...report, partyId: spill.partyId });
    recordReport(file, report, spill.practice);
  }
}
