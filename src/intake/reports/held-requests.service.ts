import { Injectable } from '@nestjs/common';
import { Clock, later } from '../../platform/clock/clock.js';
import { UnavailableError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { overLimit } from '../../platform/web/rate-limits.service.js';
import { AMENDMENTS } from '../../spills/reports/additions.service.js';
import { pickAnswers } from '../../spills/reports/answers.js';
import { buildReport } from '../../spills/reports/reports.service.js';
import { HeldReport, referenceOf } from '../outage/held-report.js';
import { HeldReports } from '../outage/held-reports.job.js';
import { HeldStatus, isAtRisk } from '../outage/held-status.js';
import { Arrival, identify } from './arrival.js';
import { pickDigests } from './digests.js';
import { findNews, isElsewhere, isSameReport, PLACE } from './form/same-report.js';

export type HeldRequest = Pick<Arrival, 'keyLasts'>;

/** Holds what comes by form or API while the database is down. A retry or a resend joins it. */
@Injectable()
export class HeldRequests {
  constructor(
    private readonly held: HeldReports,
    private readonly clock: Clock,
  ) {}

  findEarlier(arrival: Arrival): HeldReport | undefined {
    const { said, town, keyLasts } = arrival;
    const now = this.clock.now();
    return this.held.all.findLast(
      (it) =>
        it.door === 'request' &&
        ((it.key === identify(arrival) && later(it.heldAt, keyLasts) > now) ||
          (said.formKey &&
            it.said.formKey === said.formKey &&
            it.town === town.id &&
            isSameReport(said, asReport(it), false, now))),
    );
  }

  async hold(arrival: Arrival): Promise<HeldStatus> {
    const { town, said, source, keyLasts } = arrival;
    const earlier = this.findEarlier(arrival);
    const extra: HeldRequest = { keyLasts };
    const status = earlier
      ? await this.amend(earlier, said)
      : await this.held.hold({
          door: 'request',
          key: identify(arrival),
          town,
          said,
          source,
          extra,
        });
    if (isAtRisk(status)) throw new UnavailableError(MESSAGES.reportAtRisk);
    return status;
  }

  private async amend(held: HeldReport, sent: Arrival['said']): Promise<HeldStatus> {
    const before = asReport(held);
    // Its key is that of the first send, as a stored report's is.
    const names = findNews(sent, { ...before, retryKey: held.key });
    if (!names?.length) return this.held.statusOf(held);
    if (held.version > AMENDMENTS.count && !(sent.injuries && !before.injuries)) {
      throw overLimit(AMENDMENTS, MESSAGES.changesNotTaken);
    }
    const { formAttempt, formDigests, retryKey } = sent;
    const isCopy = formAttempt == null && retryKey === held.key;
    const said = isCopy
      ? {
          ...held.said,
          ...pickAnswers(sent, names),
          formDigests: { ...before.formDigests, ...pickDigests(formDigests, names) },
        }
      : { ...sent, id: before.id };
    const telling = {
      news: 'The reporter changed their report.',
      elsewhere: names.some((name) => PLACE.includes(name)) && isElsewhere(said, before),
    };
    return this.held.add(held, { said, extra: held.extra }, telling);
  }
}

const asReport = (held: HeldReport) =>
  buildReport({ id: referenceOf(held), town: held.town, now: held.heldAt }, held.said);
