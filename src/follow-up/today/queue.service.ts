import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Cases } from '../../cases/cases.service.js';
import { Duties } from '../../cases/duties/duties.service.js';
import { Callbacks } from '../../intake/hotline/calls/callbacks.service.js';
import { inTowns, isCaseworker, type Staff } from '../../platform/auth/staff.js';
import { Clock, DAY, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { WAITING_DELIVERIES } from '../../platform/outbox/delivery-queries.js';
import { Settings } from '../../platform/settings/settings.js';
import { Board } from '../../spills/board/board.service.js';
import { SpillSearch } from '../../spills/search/search.service.js';
import { Coverage } from '../../town/directory/coverage.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { EnforcementCases } from '../enforcement/enforcement-cases.service.js';
import { servingTasks } from '../enforcement/tasks/paper-tasks.js';
import { findMailboxState } from '../mailbox/imap/mailbox-state.entity.js';
import { MailStore } from '../mailbox/mail-store.service.js';
import { OutfallStatuses } from '../outfalls/outfall-statuses.service.js';
import { PartyCorrection } from '../responsible/corrections/party-correction.entity.js';
import { findCasesToReview, findCasesWithWaitingPapers } from './waiting-papers.js';

const SOON = 7 * DAY;
const MOST_LISTED = 50;

const FAILING_SENDS = `
  SELECT town, case_id AS "caseId", name, channel, problem FROM (
    SELECT town, case_id, name, channel, problem, due_at FROM (${WAITING_DELIVERIES}) waiting
    UNION ALL SELECT town, case_id, name, channel, problem, due_at
      FROM recipients JOIN incidents USING (case_id)) sends
  WHERE due_at IS NOT NULL AND problem IS NOT NULL AND ($1::text[] IS NULL OR town = ANY ($1))
  ORDER BY case_id DESC, name, channel LIMIT ${MOST_LISTED}`;

interface FailingSend {
  caseId: string;
  name: string;
  channel: string;
  problem: string;
}

export type Needs = Awaited<ReturnType<TodayQueue['for']>>;

/** What needs a person's attention, worked out afresh each time that it is asked for. */
@Injectable()
export class TodayQueue {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly coverage: Coverage,
    private readonly board: Board,
    private readonly cases: Cases,
    private readonly duties: Duties,
    private readonly callbacks: Callbacks,
    private readonly search: SpillSearch,
    private readonly mail: MailStore,
    private readonly enforcement: EnforcementCases,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly outfalls: OutfallStatuses,
  ) {}

  async for(staff: Staff) {
    const now = this.clock.now();
    const practice = await this.directory.inPractice();
    const own = this.directory.listTowns(staff);
    const towns = (await this.directory.townsTakingReports()).filter((town) => own.includes(town));
    const contacts = [];
    for (const town of practice ? [] : towns) {
      const gaps = await this.coverage.gapsIn(town.id);
      contacts.push({ town, gaps, flagged: await this.coverage.flaggedIn(town.id) });
    }
    const deadlines = await this.cases.withObligors(
      await this.duties.unmet(staff.towns, later(now, SOON), practice),
    );
    const readsMail = isCaseworker(staff);
    const [mail, mailInAll] = readsMail
      ? await this.mail.waiting(staff, { take: MOST_LISTED })
      : [[], 0];
    return {
      now,
      towns: own,
      contacts,
      unanswered: (await this.board.stateFor(staff)).cards.filter((card) => card.unanswered),
      retrying: await this.database.manager.query<FailingSend[]>(FAILING_SENDS, [staff.towns]),
      overdue: deadlines.filter(({ dueAt }) => dueAt <= now),
      dueSoon: deadlines.filter(({ dueAt }) => dueAt > now && dueAt <= later(now, SOON)),
      unreachable: deadlines.filter(({ dueAt, unreachable }) => dueAt > now && unreachable),
      papers: await this.papers(staff, practice),
      mail,
      mailInAll,
      mailboxProblem: (await findMailboxState(this.database.manager, this.settings))?.problem,
      callbacks: await this.callbacks.waiting(staff),
      corrections: await this.database.manager.find(PartyCorrection, {
        where: { ...inTowns(staff), practice, seenAt: IsNull() },
        order: { madeAt: 'ASC' },
        take: MOST_LISTED,
      }),
      outfalls: await this.outfalls.searchNow(own, { show: 'due' }),
      open: await this.search.page({ status: 'open' }, staff, MOST_LISTED),
    };
  }

  private async papers(staff: Staff, practice: boolean) {
    const { manager } = this.database;
    const references = [
      ...new Set([
        ...(await findCasesToReview(manager, this.directory.listTowns(staff), practice)),
        ...(await findCasesWithWaitingPapers(manager, staff, practice)),
      ]),
    ];
    const listed = [];
    for (const reference of references.slice(0, MOST_LISTED)) {
      const view = await this.enforcement.read(reference, staff);
      const against = view.violation.violatorIds.map((id) => view.nameOf(id));
      listed.push(...servingTasks(view).map((task) => ({ reference, against, task })));
    }
    return { listed, more: references.slice(MOST_LISTED).length };
  }
}
