import { Injectable } from '@nestjs/common';
import { Drills } from '../../alerts/drills/drills.service.js';
import { findMailboxState } from '../../follow-up/mailbox/imap/mailbox-state.entity.js';
import { ReplyAddresses } from '../../follow-up/mailbox/reply-addresses.service.js';
import { FindSetupLeft } from '../../follow-up/today/setup-left.js';
import { Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { Settings } from '../../platform/settings/settings.js';
import { Tokens } from '../../town/accounts/tokens/tokens.service.js';
import { TownDetails } from '../../town/details/town-details.entity.js';
import { Coverage } from '../../town/directory/coverage.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Reachability } from '../../town/directory/reachability.service.js';
import { RosterVersion } from '../../town/directory/roster-version.entity.js';
import { Roster } from '../../town/directory/roster.entity.js';
import { Layers } from '../../town/maps/layers/layers.service.js';
import { Town } from '../../town/rulebook/town.js';
import { ScheduledBackups } from '../backup/scheduled-backups.job.js';
import { HealthChecks } from '../health-checks.service.js';
import { nameTests, SetupTest } from './setup-test.entity.js';
import { setupPath } from './setup.page.js';
import { isLeft, OPTIONAL, printTasks, STATES, type Task, TITLES } from './task.js';
import { listTasks } from './list-tasks.js';

/** More than this on a home page would bury the spills. The setup page has the rest. */
const TOWNS_ON_HOME_PAGE = 3;

export const nameSkip = (town: Town, task: string) => `skip-${town.id}-${task}`;

/** Finds how far a town has got with its setup. */
@Injectable()
export class SetupTasks {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly reachability: Reachability,
    private readonly coverage: Coverage,
    private readonly layers: Layers,
    private readonly drills: Drills,
    private readonly backups: ScheduledBackups,
    private readonly checks: HealthChecks,
    private readonly tokens: Tokens,
    private readonly replies: ReplyAddresses,
    private readonly settings: Settings,
  ) {}

  /** The live towns, and then those that someone has begun on. Shipped files that nobody uses are left out. */
  async listTowns(staff: Pick<Staff, 'towns'>): Promise<Town[]> {
    const own = this.directory.listTowns(staff);
    if (own.length === 1) return own;
    const { manager } = this.database;
    const begun: { town: string }[] = [];
    for (const entity of [Roster, TownDetails, RosterVersion]) {
      begun.push(...(await manager.find<{ town: string }>(entity, { select: { town: true } })));
    }
    const ids = [...new Set(begun.map(({ town }) => town))];
    return ids.flatMap((id) => own.find((town) => town.id === id) ?? []);
  }

  async of(town: Town | null): Promise<Task[]> {
    const { settings } = this;
    const names = nameTests(settings);
    const tests = await this.database.manager.find(SetupTest);
    const find = (name: string) => tests.find((test) => test.name === name);
    return listTasks({
      settings,
      town,
      ...(town ? await this.readTown(town) : { live: false, faults: [], layers: [] }),
      skipped: OPTIONAL.filter((task) => town && find(nameSkip(town, task))),
      address: find(names.address),
      monitoring: find(names.monitoring),
      email: await this.drills.lastTest(null, names.email),
      telephone: await this.drills.lastTest(null, names.telephone),
      replyAddress: this.replies.for(town?.id),
      mailbox: await findMailboxState(this.database.manager, settings),
      backups: await this.backups.status(),
      senderFaults: await this.checks.findSenderFaults(),
    });
  }

  async print(): Promise<string> {
    const towns = await this.listTowns({ towns: null });
    const lists = [];
    for (const town of towns.length > 0 ? towns : [null])
      lists.push(printTasks(town, await this.of(town)));
    return lists.join('\n\n');
  }

  @OnEvent(FindSetupLeft)
  async findLeft({ staff, left }: FindSetupLeft): Promise<void> {
    // A 311 vendor whose token has stopped is having its reports refused.
    for (const { name, owner } of await this.tokens.managedBy(staff)) {
      const next = 'Its owner is disabled. Hand it to someone, or revoke it.';
      if (owner?.disabled)
        left.push({
          title: `The token “${name}”`,
          state: 'Stopped',
          next,
          page: '/staff/accounts',
        });
    }
    const towns = (await this.listTowns(staff)).slice(0, TOWNS_ON_HOME_PAGE);
    for (const town of towns.length > 0 ? towns : [null]) {
      for (const { id, state, next = '' } of (await this.of(town)).filter(isLeft)) {
        const title = towns.length > 1 && town ? `${town.name}: ${TITLES[id]}` : TITLES[id];
        left.push({ title, state: STATES[state], next, page: `${setupPath(town)}#${id}` });
      }
    }
  }

  private async readTown(town: Town) {
    const { roster, live } = await this.directory.loadDraft(town.id);
    const unreachable = this.reachability.unreachableIn(roster);
    const gaps = live && unreachable.length === 0 ? await this.coverage.gapsIn(town.id) : [];
    const uncovered = new Set(gaps.map(({ agency }) => town.agencies[agency]?.name ?? agency));
    const layers = await this.layers.list({ towns: [town.id] });
    return {
      live,
      hasItContact: roster.operator.length > 0,
      faults: [
        ...unreachable.map(({ problem }) => `${problem}.`),
        ...[...uncovered].map(
          (name) => `At times in the next 14 days, nobody in the ${name} could be reached.`,
        ),
      ],
      layers,
      drill: await this.drills.lastDrill(town.id),
    };
  }
}
