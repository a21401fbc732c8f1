import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { tellsOfHarm } from '../../alerts/content/dangers.js';
import { RateLimits } from '../../platform/web/rate-limits.service.js';
import { Classifier } from '../../spills/reports/classifier.service.js';
import { byUrgency, PUBLIC_REPORTS } from '../../spills/reports/report-limit.js';
import type { NewReport } from '../../spills/reports/reports.service.js';
import type { Town } from '../../town/rulebook/town.js';

type Said = Pick<NewReport, 'material' | 'description' | 'amount' | 'injuries' | 'incomplete'>;

const CALLS = { ...PUBLIC_REPORTS, name: 'calls' };

/** How many reports one phone may make. */
@Injectable()
export class ReportLimits {
  constructor(
    private readonly limits: RateLimits,
    private readonly classifier: Classifier,
  ) {}

  isUrgent(town: Town, said: Said): boolean {
    const words = [said.material, said.description].join('\n');
    return this.classifier.assess(town, said, said.incomplete).urgent || tellsOfHarm(words);
  }

  allowText(manager: EntityManager, sender: string, urgent: boolean): Promise<boolean> {
    return this.limits.allow(manager, byUrgency(PUBLIC_REPORTS, urgent), sender);
  }

  /** Nothing tells one withheld caller from another, so none is held to what the others did. */
  async allowCall(manager: EntityManager, caller: string | null, urgent: boolean) {
    return caller === null || this.limits.allow(manager, byUrgency(CALLS, urgent), caller);
  }

  /** Counts nothing. It is for use outside a transaction. */
  async hasRoomForUrgentCall(manager: EntityManager, caller: string | null): Promise<boolean> {
    if (!(await this.allowCall(manager, caller, true))) return false;
    if (caller) await this.limits.giveBack(byUrgency(CALLS, true), caller);
    return true;
  }
}
