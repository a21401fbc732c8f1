import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Clock, later, MINUTE } from '../../platform/clock/clock.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import type { SendJob } from '../../platform/outbox/send-job.js';
import type { Language } from '../../platform/text/language.js';
import {
  type Allowance,
  type Limit,
  RateLimits,
  requestProxy,
  requestSource,
} from '../../platform/web/rate-limits.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { FirmMail } from './firm-mail.service.js';

const MINUTES = 60;
const BY_ADDRESS: Limit = { name: 'firm links for an address', count: 3, minutes: MINUTES };
const BY_SOURCE: Limit = { name: 'firm links from a source', count: 10, minutes: MINUTES };
/** Alerts leave by the same mail server, so a forged `X-Forwarded-For` must not flood it. */
const BY_PROXY: Limit = { name: 'firm links through a proxy', count: 60, minutes: MINUTES };

const NO_MAIL = {
  en: 'E-mail is not set up here. Ask the town for your link.',
  es: 'Aquí no hay correo configurado. Pida su enlace al municipio.',
};
const IN_PRACTICE = {
  en: 'This service is in practice mode, and e-mails no firm. Ask the town for your link.',
  es: 'Este servicio está en modo de práctica y no escribe a ninguna empresa. Pida su enlace al municipio.',
};
const TOO_MANY = {
  en: 'Too many links have been asked for. Use one that came, or wait an hour.',
  es: 'Se han pedido demasiados enlaces. Use uno que haya llegado, o espere una hora.',
};

/** The waits between tries, which together last until the firm may ask again. */
const RETRY_MINUTES = [1, 4, 10, 15, 30];

/** The address is looked up apart from the request, so that neither reply nor timing shows who is known. */
@Injectable()
export class LinkRequests extends BackgroundJob {
  readonly intervalMs = MINUTE;
  private readonly waiting: { email: string; language: Language }[] = [];
  /** Only in memory, since the link must be stored nowhere. */
  private readonly unsent = new Set<{ letter: SendJob; dueAt: Date; tries: number }>();

  constructor(
    private readonly limits: RateLimits,
    private readonly mail: FirmMail,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {
    super();
  }

  async ask(request: Request, email: string, language: Language): Promise<void> {
    if (!this.mail.isSetUp) throw new ConflictError(NO_MAIL);
    if (await this.directory.inPractice()) throw new ConflictError(IN_PRACTICE);
    const allowances: Allowance[] = [
      [BY_SOURCE, requestSource(request)],
      [BY_PROXY, requestProxy(request)],
      [BY_ADDRESS, email.toLowerCase()],
    ];
    await this.limits.takeAll(allowances, () => TOO_MANY);
    this.waiting.push({ email, language });
    void this.run();
  }

  protected async work(): Promise<void> {
    await this.each(this.waiting.splice(0), async ({ email, language }) => {
      const letter = await this.mail.writeAnswer(email, language);
      if (letter) this.unsent.add({ letter, dueAt: this.clock.now(), tries: 0 });
    });
    const due = [...this.unsent].filter(({ dueAt }) => dueAt <= this.clock.now());
    await this.each(due, async (it) => {
      const wait = RETRY_MINUTES[it.tries++];
      if ((await this.mail.deliver(it.letter)) === 'pending' && wait)
        it.dueAt = later(this.clock.now(), wait * MINUTE);
      else this.unsent.delete(it);
    });
  }
}
