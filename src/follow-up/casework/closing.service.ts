import { Injectable } from '@nestjs/common';
import { Incidents } from '../../alerts/incidents.service.js';
import { close } from '../../alerts/rules/stand-down.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { type OutboundMessage, Outbox } from '../../platform/outbox/outbox.service.js';
import { Settings } from '../../platform/settings/settings.js';
import { isOutsideAddress } from '../../platform/text/email-address.js';
import { dialable } from '../../platform/text/phone-number.js';
import { clip } from '../../platform/text/plain-text.js';
import { FIRST_TEXT_LENGTH, forTexting } from '../../platform/text/texting.js';
import { RequiredText } from '../../platform/web/fields.js';
import type { ReasonInput } from '../../platform/web/reason.dto.js';
import { hasAdvisoryInEffect } from '../../spills/overflows/advisory.entity.js';
import { receiptPath, Report } from '../../spills/reports/report.entity.js';
import { Revisions } from '../../spills/response/revisions.service.js';
import { type SpillCase, withLinkedReports } from '../../spills/spill-cases.service.js';
import { SpillClosed } from './casework.events.js';

export class ClosingInput {
  @RequiredText('Say how it ended.', { description: 'Everyone who reported it can read this.' })
  outcome!: string;
}

const CLOSED = {
  en: (town: string, reference: string) => `${town} has closed your spill report ${reference}`,
  es: (town: string, reference: string) => `${town} cerró su reporte de derrame ${reference}`,
};

/** A spill's linked reports close and reopen with it. Its deadlines run on either way. */
@Injectable()
export class Closing {
  constructor(
    private readonly incidents: Incidents,
    private readonly revisions: Revisions,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  async close(main: SpillCase, { outcome }: ClosingInput): Promise<void> {
    if (main.spill.closedAt)
      throw new ConflictError(`It is already closed: ${main.spill.outcome ?? ''}`);
    for (const work of await withLinkedReports(main)) {
      const { file, by } = work;
      if (await hasAdvisoryInEffect(file.manager, file.id))
        throw new ConflictError(
          `The public advisory of ${file.id} is still in effect. End it first.`,
        );
      await this.incidents.change(file, (state) => {
        if (state.alerts.some(({ urgent, nextStepAt }) => urgent && nextStepAt)) {
          throw new ConflictError(
            `A department has not answered ${file.id}. Acknowledge it or stand it down first.`,
          );
        }
        close(state);
      });
      await work.change({ closedAt: file.now, outcome });
      file.record(SpillClosed, {}, { outcome, by });
      const reports = await file.manager.findBy(Report, { reference: file.id, wantsOutcome: true });
      await this.outbox.post(
        file,
        reports.flatMap((report) => this.wordFor(work, report, outcome)),
      );
    }
  }

  async reopen(main: SpillCase, { reason }: ReasonInput): Promise<void> {
    if (!main.spill.closedAt) throw new ConflictError('It is not closed.');
    for (const { file, by } of await withLinkedReports(main))
      await this.revisions.reopenCase(file, { reason, by });
  }

  /** By e-mail if they gave an address, and otherwise by text in office hours if they agreed. */
  private wordFor(
    { file, spill, town }: SpillCase,
    report: Report,
    outcome: string,
  ): OutboundMessage[] {
    const subject = CLOSED[report.language](town.name, file.id);
    const link = this.settings.link(receiptPath(report.receiptToken));
    const letter = { urgent: false, practice: spill.practice, once: `${report.id} ${outcome}` };
    const name = 'The reporter';
    if (this.settings.mail && report.reporterEmail && isOutsideAddress(report.reporterEmail)) {
      const to = { name, channel: 'email', address: report.reporterEmail } as const;
      return [
        {
          ...letter,
          to,
          message: {
            subject,
            body: `${subject}.\n\n${outcome}\n\n${link}`,
            language: report.language,
          },
        },
      ];
    }
    const address = dialable(report.reporterPhone ?? '');
    if (!this.settings.twilio || !report.mayText || !address?.startsWith('+1')) return [];
    const body = `${clip(forTexting(`${subject}: ${outcome}`), FIRST_TEXT_LENGTH - link.length - 1)} ${link}`;
    const hours = town.calendar.officeHours(file.now);
    return [
      {
        ...letter,
        to: { name, channel: 'sms', address },
        message: { body, language: report.language },
        hours,
      },
    ];
  }
}
