import { Injectable } from '@nestjs/common';
import { markStale } from '../../cases/case.entity.js';
import type { PrivateLink } from '../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { Attachments } from '../../platform/attachments/attachments.service.js';
import type { ReadFile } from '../../platform/attachments/read-file.js';
import { ConflictError, FieldError, RateLimitError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { Between, RequiredText } from '../../platform/web/fields.js';
import { RateLimits } from '../../platform/web/rate-limits.service.js';
import { SiteRecordCompleted } from '../../records/retention/retention.events.js';
import { linksOfHolder } from '../../spills/party-links.js';
import { SiteRecord } from '../../spills/site-record.entity.js';
import { Spill } from '../../spills/spill.entity.js';

const SIGN = 'Type your full name to sign.';

export class ConfirmationInput {
  @RequiredText('Say what was released, where and when.') text!: string;
  @RequiredText(SIGN) signedBy!: string;
}

export class SiteRecordInput {
  @RequiredText('Describe the discharge.') discharge!: string;
  @RequiredText('Describe the cleanup.') cleanup!: string;
  @RequiredText('Say what you have done to prevent it happening again.') prevention!: string;
  @RequiredText(SIGN) signedBy!: string;
  @Between(0, 1e9) version?: number;
}

const THROUGH_ONE_LINK = { name: 'private link', count: 30, minutes: 60 };
const MOST_FILES = 30;

@Injectable()
export class Submissions {
  constructor(
    private readonly ledger: Ledger,
    private readonly links: PrivateLinks,
    private readonly limits: RateLimits,
    private readonly attachments: Attachments,
  ) {}

  async through<T>(
    token: string,
    work: (file: CaseFile, link: PrivateLink) => Promise<T>,
  ): Promise<T> {
    const { caseId } = await this.links.open(token);
    return this.ledger.withCase(caseId, async (file) => {
      const link = await this.links.open(token, file.manager);
      if (await this.limits.allow(file.manager, THROUGH_ONE_LINK, link.id)) return work(file, link);
      throw new RateLimitError('Too much has been sent in an hour. Try later.');
    });
  }

  async saveRecord(file: CaseFile, link: PrivateLink, input: SiteRecordInput, own: string[]) {
    const { discharge, cleanup, prevention, signedBy } = input;
    const all = await file.manager.find(SiteRecord, {
      where: { reference: file.id },
      order: { version: 'DESC' },
    });
    const { partyId } = await file.manager.findOneByOrFail(Spill, { reference: file.id });
    const named = partyId ? await linksOfHolder(file.manager, [file.id], { partyId }) : [];
    if (all.some(({ linkId }) => named.includes(linkId) && !own.includes(linkId))) {
      throw new ConflictError(
        'The record has been written through the link that the town sent. Change it there.',
      );
    }
    const seen = all.find(({ linkId }) => own.includes(linkId))?.version ?? 0;
    requireUnchanged(input.version, seen, 'Open the PDF to read their version.');
    const version = 1 + (all[0]?.version ?? 0);
    const words = { discharge, cleanup, prevention, signedBy };
    const record = {
      reference: file.id,
      version,
      town: file.town,
      linkId: link.id,
      completedAt: file.now,
    };
    await file.manager.insert(SiteRecord, { ...record, ...words });
    await markStale(file.manager, file.id);
    file.record(SiteRecordCompleted, { version, link: link.id }, words);
  }

  async addFiles(
    file: CaseFile,
    link: PrivateLink,
    files: ReadFile[],
    held: number,
  ): Promise<void> {
    if (held + files.length > MOST_FILES)
      throw new FieldError('files', `A record holds ${MOST_FILES} files at most.`);
    for (const read of files) await this.attachments.add(file, read, null, link.id);
  }
}
