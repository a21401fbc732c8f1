import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { HOUR, later, MINUTE } from '../../platform/clock/clock.js';
import { SendPool } from '../../platform/outbox/send-pool.service.js';
import { wordForIt } from '../messages/it-alarm.js';
import { stepsOnCall } from '../rules/call-list.js';
import { IncidentState } from '../rules/state.js';

const TEXT =
  'The database is not taking reports. Departments are being paged from the last known contacts, ' +
  'but nobody can acknowledge an alert until the database is back.';

/** Tells a town's IT contact that urgent reports are being held: once an hour, once it gets through. */
@Injectable()
export class OutageAlarm {
  private readonly quietUntil = new Map<string, Date>();

  constructor(private readonly pool: SendPool) {}

  raise({ town, roster, incident, alerts, now }: IncidentState): void {
    const isQuiet = now < (this.quietUntil.get(town.id) ?? now);
    if (isQuiet || !alerts.some(({ urgent }) => urgent)) return;
    this.quietUntil.set(town.id, later(now, MINUTE));
    // With nobody named, it would go to DPW's first step, whose own page says the same.
    const callList = [{ waitSeconds: 0, contacts: roster?.operator ?? [] }];
    const [step] = stepsOnCall(callList, { calendar: town.calendar, now, urgent: true }).steps;
    const notice = { cause: 'database-down', text: TEXT, urgent: true } as const;
    for (const to of step?.destinations ?? []) {
      const from = roster?.hotline ?? undefined;
      const message = { ...wordForIt(to, notice, town, { id: incident.caseId, now }), from };
      this.pool.start({ id: randomUUID(), to, message, urgent: true }, (outcome) => {
        if (!('problem' in outcome)) this.quietUntil.set(town.id, later(now, HOUR));
        return Promise.resolve();
      });
    }
  }
}
