import { Injectable } from '@nestjs/common';
import { Duty, isRecordDuty } from '../../../cases/duties/duty.entity.js';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { RequiredOneOf, RequiredText, Text } from '../../../platform/web/fields.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { SiteRecordAttested, SiteRecordInspected } from '../retention.events.js';
import { AttestationRequests } from './attestation-requests.job.js';
import { recordStatus, saveStatus } from './record-status.entity.js';
import { recordYear } from './record-year.js';

export class AttestationInput {
  @RequiredText('Type the full name of whoever signs.') signedBy!: string;

  @Text({ format: 'date', description: 'When it was signed, if not today.' }) on?: string;
}

export class InspectionInput {
  @RequiredOneOf(['seen', 'missing']) found!: 'seen' | 'missing';
  @Text({ format: 'date', description: 'If not today.' }) on?: string;
  @Text() note?: string;
}

/** The two ways of learning that a site record is still kept: being told, and going to look. */
@Injectable()
export class Checks {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
    private readonly requests: AttestationRequests,
  ) {}

  async attest(file: CaseFile, input: AttestationInput, source: { link?: string; by?: string }) {
    const { spill, duty, status, on, year } = await this.read(file, input.on);
    if (on >= (status.attestedOn ?? on)) {
      Object.assign(status, { attestedOn: on, attestedFor: spill.partyId });
    }
    if (on >= year.startsOn) {
      Object.assign(status, { waitingSince: null, unreachable: false });
      await this.outbox.withdraw(file, await this.requests.postedFor(file, duty));
    }
    await saveStatus(file.manager, status);
    const { link, by } = source;
    file.record(SiteRecordAttested, { on, link, onPaper: !link }, { signedBy: input.signedBy, by });
  }

  async inspect(file: CaseFile, { found, note, ...input }: InspectionInput, by: string) {
    const { status, on } = await this.read(file, input.on);
    if (on >= (status.inspectedOn ?? on)) {
      await saveStatus(file.manager, {
        ...status,
        inspectedOn: on,
        missing: found === 'missing',
      });
    }
    file.record(SiteRecordInspected, { on, found }, { note, by });
  }

  private async read({ manager, id, town, now }: CaseFile, typed: string | undefined) {
    const spill = await manager.findOneByOrFail(Spill, { reference: id });
    const duty = (await manager.findBy(Duty, { caseId: id })).find(isRecordDuty);
    if (!duty) throw new ConflictError('Nobody has to keep a site record of this spill.');
    const { calendar } = this.rulebook.get(town);
    const reported = {
      on: calendar.dateOf(spill.receivedAt),
      what: 'the report',
      cite: duty.rule.cite,
    };
    return {
      spill,
      duty,
      status: await recordStatus(manager, spill),
      on: pastDay('on', typed, calendar.dateOf(now), reported),
      year: recordYear(calendar, spill.receivedAt, now),
    };
  }
}
