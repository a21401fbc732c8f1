import { Injectable } from '@nestjs/common';
import { Duty, dutyStatus } from '../../../cases/duties/duty.entity.js';
import { YOUR_PAGE } from '../../../cases/duties/party-messages.js';
import { Reminders } from '../../../cases/duties/reminders/reminders.job.js';
import { daytime } from '../../../cases/duties/reminders/stage.js';
import { privatePath } from '../../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../../cases/private-links/private-links.service.js';
import type { Paper } from '../../../platform/documents/paper.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { sayIn } from '../../../platform/text/language.js';
import { SpillAddressee } from '../../../spills/duties/spill-addressee.service.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { writeDutyLetter } from './duty-letter.js';

const LINKS = 'private link';

/** What staff do by hand to reach the responsible party. */
@Injectable()
export class Chasing {
  constructor(
    private readonly addressee: SpillAddressee,
    private readonly links: PrivateLinks,
    private readonly reminders: Reminders,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  /** A new link in place of every earlier one, sent if there is somewhere to send it. */
  async sendLink({ file, spill, town, by }: SpillCase): Promise<{ url: string; sent: boolean }> {
    const { holder, addressee } = (await this.addressee.of(file, spill)) ?? {};
    if (!holder || !addressee) throw new ConflictError('Name the responsible party first.');
    await this.links.revoke(file, by);
    const url = this.settings.link(privatePath((await this.links.issue(file, holder)).token));

    const [to] = await this.reminders.waysToReach(file, addressee, spill.practice);
    const { language } = addressee;
    const say = sayIn(language);
    const link = (await this.addressee.of(file, spill))?.addressee.link ?? url;
    const subject = say(
      `${town.name} spill ${file.id}: your duties and dates`,
      `${town.name}, derrame ${file.id}: sus obligaciones y plazos`,
    );
    const body = `${subject}. ${YOUR_PAGE[language]} ${link}`;
    const message = { subject, body, language };
    const letter = {
      message,
      urgent: false,
      practice: spill.practice,
      groupKey: LINKS,
      hours: daytime(town.calendar, file.now),
    };
    await this.outbox.withdraw(file, await this.outbox.about(file, LINKS));
    if (to) await this.outbox.post(file, [{ ...letter, to }]);
    return { url, sent: Boolean(to) };
  }

  /** For a duty that is overdue, or whose party has no e-mail or phone. It is no notice of violation. */
  async letter({ file, spill, town, by }: SpillCase, key: string): Promise<Paper> {
    const duty = await file.manager.findOneBy(Duty, { caseId: file.id, key });
    const status = duty && dutyStatus(duty, file.now);
    const { addressee } = (await this.addressee.of(file, spill)) ?? {};
    if (!duty || !addressee || duty.rule.who === 'town')
      throw new NotFoundError('No party owes this duty.');
    if (status !== 'open' && status !== 'overdue')
      throw new ConflictError('This duty is no longer owed.');

    const { link } = addressee;
    return writeDutyLetter(file.manager, { spill, town, duty, link, by, now: file.now });
  }
}
