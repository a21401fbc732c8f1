import { Injectable } from '@nestjs/common';
import { Between, type FindOptionsWhere, In, IsNull, Not } from 'typeorm';
import { KIND_OF_SPILL } from '../../alerts/content/alert-content.js';
import { Clock, DAY, HOUR, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { PRACTICE_NOTICE } from '../../platform/web/request-context.js';
import { Report } from '../../spills/reports/report.entity.js';
import { Spill } from '../../spills/spill.entity.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Arguments } from './arguments.js';
import { badKey, type Client, onlyTown } from './clients.service.js';
import { requireService, SERVICE } from './service.js';
import { streetsIn } from './streets.js';

const LONGEST_SPAN = 90 * DAY;
const MOST_REQUESTS = 1000;

/** Spills as the standard's service requests. */
@Injectable()
export class ServiceRequests {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  async one(reference: string, client: Client) {
    const found = await this.find({ reference }, client);
    if (found.length === 0)
      throw new NotFoundError('service_request_id: There is no such request.');
    return found;
  }

  many(given: Arguments, client: Client) {
    const ids = given.list('service_request_id');
    // The standard has these override every other filter.
    if (ids.length > 0) return this.find({ reference: In(ids) }, client);
    given.list('service_code').forEach(requireService);
    const receivedAt = Between(...this.span(given, onlyTown(client)));
    return this.find({ receivedAt, ...withStatus(given.list('status')) }, client);
  }

  private span(given: Arguments, town: Town): [Date, Date] {
    const start = readMoment(given, 'start_date', town);
    const end =
      readMoment(given, 'end_date', town) ??
      (start ? later(start, LONGEST_SPAN) : this.clock.now());
    if (start && start > end) throw new FieldError('end_date', 'Is before start_date.');
    // Ninety days by the calendar are an hour longer when the clocks go back.
    if (start && later(start, LONGEST_SPAN + HOUR + 1000) < end) {
      throw new FieldError('end_date', 'Must be within 90 days of start_date.');
    }
    return [start ?? later(end, -LONGEST_SPAN), end];
  }

  /** A reporter's token is no staff key. Beyond what it filed, it reads what the public does. */
  private async find(where: FindOptionsWhere<Spill>, { towns, holder }: Client) {
    const published = towns.filter((town) => town.publishOpen311).map(({ id }) => id);
    if (!holder && published.length === 0)
      throw badKey('Is needed to read requests, since the town does not publish them.');
    const practice = await this.directory.inPractice();
    const town = In(holder ? towns.map(({ id }) => id) : published);
    const query = this.database.manager.createQueryBuilder(Spill, 'spill').setFindOptions({
      select: SHOWN,
      where: { ...where, town, practice, imported: false },
      order: { receivedAt: 'DESC', reference: 'DESC' },
      take: MOST_REQUESTS,
    });
    const filer = holder?.role === 'reporter' ? holder.name : null;
    if (filer !== null) query.andWhere(PUBLISHED_OR_OWN, { published, filer });
    const spills = await query.getMany();
    const own = filer === null ? null : await this.filedBy(filer, spills);
    return spills.map((spill) => {
      const withOutcome = own?.has(spill.reference) ?? holder !== null;
      return toServiceRequest(spill, this.directory.town(spill.town), withOutcome);
    });
  }

  private async filedBy(enteredBy: string, spills: Spill[]): Promise<Set<string>> {
    const reports = await this.database.manager.find(Report, {
      select: { reference: true },
      where: { enteredBy, reference: In(spills.map(({ reference }) => reference)) },
    });
    return new Set(reports.map(({ reference }) => reference));
  }
}

const PUBLISHED_OR_OWN = `(spill.town = ANY(:published) OR EXISTS (
  SELECT FROM reports WHERE reports.reference = spill.reference AND reports.entered_by = :filer))`;

const SHOWN = {
  reference: true,
  town: true,
  practice: true,
  classification: true,
  location: true,
  latitude: true,
  longitude: true,
  placement: true,
  receivedAt: true,
  closedAt: true,
  outcome: true,
};

function readMoment(given: Arguments, name: string, { calendar }: Town): Date | null {
  // An offset's "+" that was not escaped arrives as a space.
  const typed = given.one(name)?.replace(/(?<=T[\d:.]+) (?=\d\d:?\d\d$)/, '+');
  if (!typed) return null;
  const moment = calendar.readMoment(typed);
  if (!moment) throw new FieldError(name, 'Must be a time like 2026-11-25T09:20:00-05:00.');
  const isWholeDay = name === 'end_date' && !typed.includes(':');
  // Times are shown to the second, so an end includes the whole of its second.
  if (!isWholeDay) return name === 'end_date' ? later(moment, 999) : moment;
  return later(calendar.endOf(calendar.dateOf(moment)), -1);
}

function withStatus(typed: string[]): FindOptionsWhere<Spill> {
  const statuses = new Set(typed.map((status) => status.toLowerCase()));
  if ([...statuses].some((status) => status !== 'open' && status !== 'closed')) {
    throw new FieldError('status', 'Must be open, closed or both.');
  }
  if (statuses.size !== 1) return {};
  return { closedAt: statuses.has('open') ? IsNull() : Not(IsNull()) };
}

const spellTime = (moment: Date) => `${moment.toISOString().slice(0, 19)}Z`;

/** To about 100 meters, since a phone's position is often its owner's home. */
const roughly = (degrees: number | null) => (degrees === null ? null : Number(degrees.toFixed(3)));

function toServiceRequest(
  spill: Pick<Spill, keyof typeof SHOWN>,
  town: Town,
  withOutcome: boolean,
) {
  const { closedAt, receivedAt, placement } = spill;
  // A position that was found from the words would give away the house number that `address` hides.
  const point = placement?.label ? { latitude: null, longitude: null } : spill;
  const outcome = (withOutcome ? spill.outcome : null) ?? 'The town has closed this report.';
  return {
    service_request_id: spill.reference,
    status: closedAt ? 'closed' : 'open',
    status_notes: closedAt ? outcome : 'The town has this report.',
    service_name: SERVICE.service_name,
    service_code: SERVICE.service_code,
    description: `${capitalized(KIND_OF_SPILL[spill.classification])}, as reported.`,
    agency_responsible: town.agencies[town.enforcer]?.name ?? null,
    service_notice: spill.practice ? PRACTICE_NOTICE : null,
    requested_datetime: spellTime(receivedAt),
    updated_datetime: spellTime(closedAt ?? receivedAt),
    expected_datetime: null,
    address: streetsIn(spill.location),
    address_id: null,
    zipcode: null,
    lat: roughly(point.latitude),
    long: roughly(point.longitude),
    media_url: null,
  };
}
