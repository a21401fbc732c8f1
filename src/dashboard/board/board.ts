import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import { inTowns, type Staff } from '../../accounts/staff.js';
import { Alert } from '../../alerts/alert.entity.js';
import { type Progress, readProgress } from '../../alerts/progress.js';
import { Clock, DAY, later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import type { Town } from '../../rulebook/town.js';
import { Spill } from '../../spills/spill.entity.js';

export interface Card {
  spill: Spill;
  town: Town;
  departments: Progress[];
  /** Some department's ladder is still running. */
  unanswered: boolean;
}

export interface BoardState {
  cards: Card[];
  /** How many more there are than the board shows. */
  more: number;
  now: Date;
}

const MOST_SHOWN = 60;

/** By when it paged, since a back-dated report is still tonight's work. */
const PAGED_AND_OPEN = `
  SELECT reference FROM alerts JOIN spills ON reference = case_id
  WHERE raised_at > $1 AND ($2::text[] IS NULL OR alerts.town = ANY ($2)) AND alerts.practice = $3
    AND closed_at IS NULL AND stood_down_at IS NULL
  GROUP BY reference ORDER BY max(raised_at) DESC, reference DESC`;

@Injectable()
export class Board {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  /** Every spill that is unanswered, however old, and then the last day's that are still open. */
  async stateFor(staff: Staff): Promise<BoardState> {
    const { manager } = this.database;
    const now = this.clock.now();
    const scope = { ...inTowns(staff), practice: await this.directory.inPractice() };
    const ringing = await manager.find(Alert, {
      select: { caseId: true },
      where: { ...scope, nextStepAt: Not(IsNull()) },
      order: { urgent: 'DESC', raisedAt: 'DESC' },
    });
    const recent = await manager.query<{ reference: string }[]>(PAGED_AND_OPEN, [
      later(now, -DAY),
      staff.towns,
      scope.practice,
    ]);
    const all = [...new Set([...ringing.map((a) => a.caseId), ...recent.map((s) => s.reference)])];
    const shown = all.slice(0, MOST_SHOWN);

    const spills = await manager.findBy(Spill, { reference: In(shown) });
    const departmentsIn = await readProgress(manager, shown);
    const cards = spills
      .sort((a, b) => shown.indexOf(a.reference) - shown.indexOf(b.reference))
      .map((spill) => {
        const town = this.rulebook.get(spill.town);
        const departments = departmentsIn(spill.reference, town);
        const unanswered =
          !spill.stoodDownAt && departments.some(({ alert }) => !alert.acknowledgedAt);
        return { spill, town, departments, unanswered };
      });
    return { cards, more: all.length - shown.length, now };
  }
}
