import { Injectable } from '@nestjs/common';
import { Cases } from '../../../cases/cases.service.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { UnreadableFile } from '../../../platform/files/unreadable-file.js';
import { Settings } from '../../../platform/settings/settings.js';
import { newMail } from '../new-mail.js';
import { readMail } from '../reading/read-mail.js';
import { isOurOwn } from '../sorting/screening.js';
import { findSent } from '../sorting/sent-message.js';
import { type Choice, MailDecisions } from './decisions.service.js';

/** How every Compound File starts, and so every .msg. */
const OUTLOOK_FILE = 'd0cf11e0';

const refusal = (message: string) => new FieldError('email', message);

/** An e-mail that staff drop on a spill. It is they who vouch for its sender and its words. */
@Injectable()
export class SavedMail {
  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly decisions: MailDecisions,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async file(reference: string, raw: Buffer, input: Choice, staff: Staff) {
    const { manager } = this.database;
    const found = await this.cases.find('spill', reference, staff);
    const mail = await read(raw);
    const now = this.clock.now();
    const row = newMail(mail, mail.receivedAt && mail.receivedAt <= now ? mail.receivedAt : now);
    if (input.as === 'confirmation') {
      if (isOurOwn(mail, this.settings))
        throw refusal('This is Spillway’s own message. Save the reply to it instead.');
      if (mail.author === 'auto-reply' || mail.author === 'notice')
        throw refusal('This is an automatic reply or a bounce, so it confirms nothing.');
      if (mail.author === 'list' && mail.answers.length === 0 && !mail.mentionsSpill)
        throw refusal('This seems to be a newsletter. Check that you chose the right file.');
      const sent = await findSent(manager, mail.answers);
      await this.decisions.refuseAnotherCase('email', row, sent, found);
    }
    const original = mail.holdsSignInLink ? null : raw;
    await this.decisions.file(row, original, found, input, staff);
  }
}

async function read(raw: Buffer) {
  if (raw.toString('hex', 0, 4) === OUTLOOK_FILE) {
    throw refusal(
      'Spillway cannot read Outlook’s .msg files. Open the message in the new Outlook or Outlook on the web, and save or download it as .eml. Or print it to PDF, and log it as a confirmation on paper.',
    );
  }
  return readMail(raw).catch((error: unknown) => {
    throw error instanceof UnreadableFile
      ? refusal(`${error.message} Choose a saved .eml file.`)
      : error;
  });
}
