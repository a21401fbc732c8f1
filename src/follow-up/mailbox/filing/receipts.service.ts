import { Injectable } from '@nestjs/common';
import { isConfirmationDuty } from '../../../cases/duties/duty.entity.js';
import { YOUR_PAGE } from '../../../cases/duties/party-messages.js';
import { spellDate, spellMoment } from '../../../platform/calendar/spell.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { isOutsideAddress } from '../../../platform/text/email-address.js';
import { sayIn } from '../../../platform/text/language.js';
import { findDutiesOf } from '../../../spills/duties/duty-holders.js';
import { SpillAddressee } from '../../../spills/duties/spill-addressee.service.js';
import type { Confirmation } from '../../../spills/party/confirmation.entity.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import type { ReceivedMail } from '../received-mail.entity.js';

const topicOf = (confirmationId: string) => `receipt ${confirmationId}`;

/** The only answer that any e-mail gets. It goes to an address on the case, and quotes nothing. */
@Injectable()
export class MailReceipts {
  constructor(
    private readonly addressees: SpillAddressee,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  /** `isFromParty` where Spillway has itself tied the sender to the case. */
  async send(file: CaseFile, mail: ReceivedMail, confirmation: Confirmation, isFromParty: boolean) {
    const { manager, id } = file;
    const spill = await manager.findOneByOrFail(Spill, { reference: id });
    const { addressee } = (await this.addressees.of(file, spill)) ?? {};
    const address = isFromParty ? mail.sender : addressee?.email;
    if (!addressee || !address || !isOutsideAddress(address)) return;
    if (!this.settings.mail && !spill.practice) return;

    const { language } = addressee;
    const say = sayIn(language);
    const town = this.rulebook.get(file.town);
    const { receivedAt } = confirmation;
    const when = spellMoment(receivedAt, town.calendar.timeZone, language);
    const duties = await findDutiesOf(manager, id);
    const verdicts = duties
      .filter((it) => isConfirmationDuty(it) && it.startedAt <= receivedAt)
      .map(({ rule, dueDate, dueAt, metAt }) => {
        const isInTime = receivedAt < dueAt || (metAt !== null && metAt < dueAt);
        const due = spellDate(dueDate, language);
        return say(
          `${rule.cite} required it by ${due}. It was confirmed ${isInTime ? 'in time' : 'late'}.`,
          `Según ${rule.cite}, vencía el ${due}. Se confirmó ${isInTime ? 'a tiempo' : 'fuera de plazo'}.`,
        );
      });
    const link = addressee.email?.toLowerCase() === address.toLowerCase() && addressee.link;
    const paragraphs = [
      say(
        `${town.name} received your written confirmation of spill ${id} on ${when}. Keep this receipt.`,
        `${town.name} recibió su confirmación escrita del derrame ${id} el ${when}. Guarde este recibo.`,
      ),
      ...new Set(verdicts),
      link && `${YOUR_PAGE[language]}\n${link}`,
      say(
        'This is a receipt from the town. It is not notice to any state or federal agency.',
        'Este es un recibo del municipio. No es un aviso a ninguna agencia estatal o federal.',
      ),
    ];
    const message = {
      subject: `${town.name} ${id}: ${say('Receipt for your confirmation', 'Recibo de su confirmación')}`,
      body: paragraphs.filter(Boolean).join('\n\n'),
      language,
      inReplyTo: (isFromParty && mail.messageId) || undefined,
    };
    const to = { name: addressee.name, channel: 'email', address } as const;
    const groupKey = topicOf(confirmation.id);
    await this.outbox.post(file, [
      { to, message, urgent: false, practice: spill.practice, groupKey },
    ]);
  }

  /** Whoever holds a receipt that is no longer true is told so. */
  async takeBack(file: CaseFile, { arrivedAt }: ReceivedMail, confirmationId: string) {
    const receipts = await this.outbox.about(file, topicOf(confirmationId));
    await this.outbox.withdraw(file, receipts);
    const { name, calendar } = this.rulebook.get(file.town);
    const mayHaveArrived = receipts.filter(
      ({ attempts, status, address }) =>
        attempts > 0 && status !== 'failed' && isOutsideAddress(address),
    );
    const corrections = mayHaveArrived.map((to) => {
      const { language = 'en' } = to.message;
      const say = sayIn(language);
      const when = spellMoment(arrivedAt, calendar.timeZone, language);
      const message = {
        subject: `${name} ${file.id}: ${say('Your receipt is withdrawn', 'Su recibo queda anulado')}`,
        body: say(
          `Town staff have found that the e-mail of ${when} is not a confirmation of spill ${file.id}, so its receipt no longer stands. Unless you have another receipt, you still need to confirm in writing.`,
          `El personal municipal determinó que el correo del ${when} no es una confirmación del derrame ${file.id}, así que su recibo ya no es válido. Si no tiene otro recibo, aún debe confirmar por escrito.`,
        ),
        language,
        reply: 'confirms',
      } as const;
      return { to, message, urgent: false };
    });
    await this.outbox.post(file, corrections);
  }
}
