import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { isConfirmationDuty } from '../../cases/duties/duty.entity.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { MINUTE } from '../../platform/clock/clock.js';
import { ConflictError, RateLimitError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger, type LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { RateLimits } from '../../platform/web/rate-limits.service.js';
import { SiteRecordCompleted } from '../../records/retention/retention.events.js';
import { Checks } from '../../records/retention/site-records/checks.service.js';
import { recordStatus } from '../../records/retention/site-records/record-status.entity.js';
import { loadParty } from '../../spills/duties/duty-holders.js';
import { markGroupStale } from '../../spills/linking/group.js';
import { AgencyCall } from '../../spills/other-agencies/agency-call.entity.js';
import {
  type AgencyCallInput,
  recordAgencyCall,
} from '../../spills/other-agencies/agency-calls.js';
import { Confirmation } from '../../spills/party/confirmation.entity.js';
import { receiveConfirmation } from '../../spills/party/confirmations.js';
import { linksOfHolder } from '../../spills/party/party-links.js';
import { LATEST_RECORD, SiteRecord } from '../../spills/party/site-record.entity.js';
import { readPastTime } from '../../spills/past-time.js';
import type { PartyView } from './party-views.service.js';
import type { ConfirmationInput, Signature, SiteRecordInput } from './responsible.dto.js';

const THROUGH_ONE_LINK = { name: 'private link', count: 60, minutes: 60 };
/** A call with no time is "just now", so one that is sent again comes with a later time. */
const SAME_CALL = 10 * MINUTE;

const TOO_MUCH = {
  en: 'Too much has been sent in an hour. Try later.',
  es: 'Se ha enviado demasiado en una hora. Inténtelo más tarde.',
};
const DISOWNED = {
  en: 'You told the town that this spill is not yours, so nothing was saved.',
  es: 'Usted dijo al municipio que este derrame no es suyo, así que no se guardó nada.',
};
const WRITTEN_ELSEWHERE = {
  en: 'The record has been written through the link that the town sent. Change it there.',
  es: 'El registro se escribió con el enlace que envió el municipio. Cámbielo allí.',
};
const CHANGED_MEANWHILE = {
  en: 'Someone else changed this while you were working. Open the PDF to read their version. To replace that, send yours again.',
  es: 'Otra persona lo cambió mientras usted trabajaba. Abra el PDF para leer su versión. Para reemplazarla, envíe la suya de nuevo.',
};

/** What a party signs or reports. The same thing sent twice is kept once, and succeeds both times. */
@Injectable()
export class Submissions {
  constructor(
    private readonly ledger: Ledger,
    private readonly links: PrivateLinks,
    private readonly limits: RateLimits,
    private readonly checks: Checks,
  ) {}

  /** Holds the case's lock, under which the link is checked again. */
  through<T>(
    { link }: Pick<PartyView, 'link'>,
    work: (file: CaseFile, transaction: LedgerTransaction) => Promise<T>,
  ): Promise<T> {
    return this.ledger.transaction(async (transaction) => {
      const file = await transaction.lock(link.caseId);
      await this.links.open(link.token, file.manager);
      if (await this.limits.allow(file.manager, THROUGH_ONE_LINK, link.id))
        return work(file, transaction);
      throw new RateLimitError(TOO_MUCH);
    });
  }

  /** As `through`, for what only the person responsible may do. */
  asResponsible<T>(view: PartyView, work: Parameters<typeof this.through<T>>[1]): Promise<T> {
    if (view.isDisowned) throw new ConflictError(DISOWNED);
    return this.through(view, work);
  }

  confirm(view: PartyView, { text, signedBy }: ConfirmationInput): Promise<void> {
    const { link, linkIds, duties } = view;
    return this.asResponsible(view, async (file) => {
      const same = { reference: file.id, linkId: In(linkIds), text, enteredBy: signedBy };
      const twin = await file.manager.findOne(Confirmation, {
        where: same,
        order: { receivedAt: 'DESC' },
      });
      // The same words can still be needed, to confirm a notice that was given since.
      const notices = duties.filter(isConfirmationDuty);
      if (twin && notices.every(({ startedAt }) => startedAt <= twin.receivedAt)) return;
      await receiveConfirmation(file, { text, enteredBy: signedBy, linkId: link.id });
    });
  }

  saveRecord(view: PartyView, input: SiteRecordInput): Promise<void> {
    const { link, linkIds } = view;
    const { discharge, cleanup, prevention, signedBy } = input;
    const words = { discharge, cleanup, prevention, signedBy };
    return this.asResponsible(view, async (file) => {
      const { manager, id: reference, town, now } = file;
      const {
        theirs,
        holder: { partyId },
      } = await loadParty(manager, reference);
      const all = await manager.find(SiteRecord, {
        where: { reference: In(theirs.map((it) => it.reference)) },
        order: LATEST_RECORD,
      });
      const named = partyId ? await linksOfHolder(manager, [reference], { partyId }) : [];
      if (all.some(({ linkId }) => named.includes(linkId) && !linkIds.includes(linkId)))
        throw new ConflictError(WRITTEN_ELSEWHERE);
      const last = all.find(({ linkId }) => linkIds.includes(linkId));
      if (last && Object.entries(words).every(([name, it]) => Reflect.get(last, name) === it))
        return;
      if (input.version !== undefined && input.version !== (last?.version ?? 0))
        throw new ConflictError(CHANGED_MEANWHILE);

      const version = 1 + Math.max(0, ...all.map((it) => it.version));
      const record = { reference, version, town, linkId: link.id, completedAt: now };
      await manager.insert(SiteRecord, { ...record, ...words });
      await markGroupStale(file);
      file.record(SiteRecordCompleted, { version, link: link.id }, words);
    });
  }

  attest(view: PartyView, { signedBy }: Signature): Promise<void> {
    return this.asResponsible(view, async ({ manager, id }, { lock }) => {
      const { holder } = await loadParty(manager, id);
      const file = await lock(holder.reference);
      const { attestedOn } = await recordStatus(manager, holder);
      if (attestedOn === view.town.calendar.dateOf(file.now)) return;
      await this.checks.attest(file, { signedBy }, { link: view.link.id });
    });
  }

  recordCall(view: PartyView, input: AgencyCallInput): Promise<void> {
    const { link, linkIds, town } = view;
    const { agency, calledBy, trackingNumber = null } = input;
    return this.asResponsible(view, async (file) => {
      const at = readPastTime('calledAt', input.calledAt, town.calendar, { at: file.now });
      const same = { reference: file.id, linkId: In(linkIds), agency, calledBy };
      const isRepeat = (await file.manager.findBy(AgencyCall, same)).some(
        (call) =>
          call.trackingNumber === trackingNumber &&
          Math.abs(Number(at ?? file.now) - Number(call.calledAt)) < SAME_CALL,
      );
      if (!isRepeat) await recordAgencyCall(file, town, input, { linkId: link.id });
    });
  }
}
