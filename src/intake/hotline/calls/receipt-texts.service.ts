import { Injectable } from '@nestjs/common';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { findDeliveries } from '../../../platform/outbox/delivery-queries.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { forTexting } from '../../../platform/text/texting.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { byUrgency } from '../../../spills/reports/report-limit.js';
import { receiptPath, Report } from '../../../spills/reports/report.entity.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { hasName } from '../../../town/places/descriptions/same-place.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { findThread, openThread } from '../texts/text-thread.entity.js';
import type { HotlineCall } from './hotline-call.entity.js';
import { WORDS } from './words.js';

// A caller can key in, or pretend to ring from, anybody's number.
const TO_ONE_NUMBER = { name: 'receipts to', count: 3, minutes: 24 * 60 };
const FOR_ONE_CALLER = { name: 'receipts for', count: 5, minutes: 24 * 60 };

@Injectable()
export class ReceiptTexts {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  /** Texts a caller their receipt, once, if they agreed to it. Returns whether a text is on its way. */
  async send(file: CaseFile, call: HotlineCall): Promise<boolean> {
    const { manager } = file;
    const report = await manager.findOneByOrFail(Report, { id: call.reportId ?? '' });
    const address = report.reporterPhone;
    if (!report.mayText || !address?.startsWith('+1')) return false;
    const to = { name: 'The caller', channel: 'sms', address } as const;
    const earlier = await findDeliveries(manager, file.id);
    if (earlier.some((it) => it.name === to.name && it.address === address)) return true;
    // In practice nothing is sent, and every newcomer calls from the same number.
    const practice = await this.directory.inPractice(manager);
    if (!practice && !(await this.allow(file, call, address))) return false;

    const link = this.settings.link(receiptPath(report.receiptToken));
    const town = this.rulebook.get(call.town).name;
    const body = forTexting(WORDS[call.language].receipt(town, file.id, link));
    const message = { body, language: call.language };
    await this.outbox.post(file, [{ to, message, urgent: false, practice }]);
    // A reply to this text belongs to the same report, but a stranger's own thread comes first.
    if (address === call.caller || !(await findThread(manager, address, file.now, call.town))) {
      await openThread(file, address, report, !hasName(report.location ?? ''));
    }
    return true;
  }

  private async allow({ manager, id }: CaseFile, { caller }: HotlineCall, address: string) {
    const { urgent } = await manager.findOneByOrFail(Spill, { reference: id });
    return (
      (!caller || (await this.limits.allow(manager, byUrgency(FOR_ONE_CALLER, urgent), caller))) &&
      this.limits.allow(manager, byUrgency(TO_ONE_NUMBER, urgent), address)
    );
  }
}
