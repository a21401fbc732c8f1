import { Injectable } from '@nestjs/common';
import { ItContact } from '../../../alerts/it-alarms/it-contact.service.js';
import { asOf } from '../../../alerts/messages/it-alarm.js';
import { DAY } from '../../../platform/clock/clock.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { type Limit, RateLimits } from '../../../platform/web/rate-limits.service.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { mailPage, type ReceivedMail } from '../received-mail.entity.js';

const FROM_ONE_SENDER = { name: 'spills by e-mail from one sender', count: 2, minutes: 24 * 60 };
const IN_AN_HOUR = { name: 'spills by e-mail in an hour', count: 3, minutes: 60 };
const IN_A_DAY = { name: 'spills by e-mail in a day', count: 10, minutes: 24 * 60 };

/** What about the mailbox cannot wait until someone looks at Today. */
@Injectable()
export class MailAlarms {
  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly classifier: Classifier,
    private readonly contact: ItContact,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
  ) {}

  /** Once a day. */
  async mailboxIsDown(problem: string): Promise<void> {
    for (const { town } of await this.directory.rosters()) {
      const { calendar } = this.rulebook.get(town);
      await this.ledger.withTown(town, (file) =>
        this.contact.tell(file, {
          cause: 'mailbox-unread',
          text: `${asOf(file.now, calendar)}, Spillway cannot read its mailbox, so confirmations, ACKs and bounces are waiting: ${problem}`,
          urgent: false,
          once: `mailbox-unread ${town} ${Math.floor(file.now.getTime() / DAY)}`,
        }),
      );
    }
  }

  /** It quotes nothing, since anyone can write to the mailbox. Nor can they make a phone ring all night. */
  async mayBeSpill(mail: ReceivedMail): Promise<void> {
    for (const { town } of await this.directory.rosters()) {
      if (mail.town && mail.town !== town) continue;
      const description = `${mail.subject}\n${mail.words || mail.text}`;
      const { classification } = this.classifier.assess(this.rulebook.get(town), { description });
      const urgent = classification === 'oil' || classification === 'hazardous';
      await this.ledger.withTown(town, async (file) => {
        const allows = (limit: Limit, sender = '') =>
          this.limits.allow(file.manager, limit, `${town} ${String(urgent)} ${sender}`);
        if (!(await allows(FROM_ONE_SENDER, mail.sender))) return;
        if (!(await allows(IN_AN_HOUR)) || !(await allows(IN_A_DAY))) return;
        await this.contact.tell(file, {
          cause: 'spill-by-email',
          text: `An e-mail may be reporting a spill. No department has been alerted.\nRead it: ${this.settings.link(mailPage(mail.id))}`,
          urgent,
          once: `spill-by-email ${town} ${mail.id}`,
        });
      });
    }
  }
}
