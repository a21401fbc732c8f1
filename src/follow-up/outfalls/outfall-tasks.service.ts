import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Task } from '../../cases/tasks/task.js';
import { Database } from '../../platform/database/database.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { TasksSought } from '../casework/pages/tasks-sought.js';
import { OutfallStatuses } from './outfall-statuses.service.js';
import { spellDue } from './pages/status.view.js';
import { nameOutfall, Outfall, outfallPage } from './register/outfall.entity.js';
import { Screening } from './screenings/screening.entity.js';

/** Leads from a case that a screening opened to its trace, and then to the confirming screening. */
@Injectable()
export class OutfallTasks {
  constructor(
    private readonly database: Database,
    private readonly outfallStatuses: OutfallStatuses,
  ) {}

  @OnEvent(TasksSought)
  async list({ view, tasks }: TasksSought): Promise<void> {
    const { manager } = this.database;
    const { spill, linked, finding, town } = view;
    const references = [spill, ...linked].map(({ reference }) => reference);
    const screenings = await manager.findBy(Screening, { spill: In(references) });
    if (screenings.length === 0) return;
    for (const outfall of await manager.findBy(Outfall, {
      id: In(screenings.map((it) => it.outfallId)),
    })) {
      const checks = screenings.filter((it) => it.outfallId === outfall.id && it.manhole).length;
      const trace: Task = {
        title: `Trace it upstream from outfall ${nameOutfall(outfall)}`,
        status: finding?.removedAt ? 'done' : finding ? 'optional' : 'todo',
        detail: `Manhole checks so far: ${checks}.`,
        page: `${outfallPage(outfall)}#trace`,
        action: { label: 'See the manholes to check' },
      };
      tasks.push(trace);
      if (!finding?.removedAt) continue;
      const { due } = await this.outfallStatuses.of(town, outfall);
      if (due?.why !== 'removal') continue;
      // The outfall's own list keeps it due, so the case need not stay open for it.
      tasks.push({
        title: `Screen outfall ${nameOutfall(outfall)} again`,
        status: 'later',
        detail: `${spellDue(due)}.`,
        page: outfallPage(outfall),
      });
    }
  }
}
