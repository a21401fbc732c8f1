import { Injectable } from '@nestjs/common';
import { OnEvent } from '../../platform/events/events.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { findDeliveries } from '../../platform/outbox/delivery-queries.js';
import { destinationKey, isPhone } from '../../platform/outbox/delivery.entity.js';
import { Outbox } from '../../platform/outbox/outbox.service.js';
import { isInDoubt } from '../../platform/outbox/outcome.js';
import { DeliveryInDoubt } from '../../platform/outbox/outcomes.service.js';
import { findSenderFaults } from '../../platform/outbox/sender-faults.js';
import { listDestinations } from '../../town/directory/destinations.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { nameAlarm, type ItNotice, wordForIt } from '../messages/it-alarm.js';
import { stepsOnCall } from '../rules/call-list.js';

/** Whoever runs the service for a town: its named operator, or else DPW's first step. */
@Injectable()
export class ItContact {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
  ) {}

  @OnEvent(DeliveryInDoubt)
  async tellSomeoneElse({ file, delivery: { message } }: DeliveryInDoubt): Promise<void> {
    if (message.forOperator) await this.tell(file, message.forOperator as ItNotice);
  }

  /** An alarm that cannot get through goes on down DPW's call list until it does. */
  async tell(file: CaseFile, notice: ItNotice): Promise<void> {
    const { urgent, once, cause, alertId, avoid = [] } = notice;
    const town = this.rulebook.get(file.town);
    const roster = await this.directory.findRoster(town.id, file.manager);
    // A spill is DPW's to look into, and no fault of the service.
    const operator = cause === 'spill-by-email' ? [] : roster?.operator;
    const named = [{ waitSeconds: 0, contacts: operator ?? [] }];
    const sent = await findDeliveries(file.manager, file.id);
    const avoided = new Set([avoid, sent.filter(isInDoubt).map(destinationKey)].flat());
    const title = nameAlarm(town, cause);
    const occasion = { calendar: town.calendar, now: file.now, urgent };
    const callLists = [named, roster?.agencies[town.enforcer] ?? []];
    const faults = await findSenderFaults(file.manager);
    const failing = [notice.avoidChannel, ...faults.map(({ channel }) => channel)];
    const cutOff = listDestinations(callLists.flat().flatMap(({ contacts }) => contacts))
      .filter(({ channel }) => failing.includes(channel))
      .map(destinationKey);
    const stepsWithout = (inDoubt: Set<string>) =>
      callLists
        .flatMap((callList) => stepsOnCall(callList, { ...occasion, inDoubt }).steps)
        .map(({ destinations }) => destinations.filter((to) => !inDoubt.has(destinationKey(to))));
    // With no other way, it waits on the failing channel, which may yet be mended.
    const messages = [...stepsWithout(new Set([...avoided, ...cutOff])), ...stepsWithout(avoided)]
      .find((destinations) => destinations.length > 0)
      ?.map((to) => ({
        to,
        message: { ...wordForIt(to, notice, town, file), forOperator: notice },
        urgent,
        once,
        alertId,
        groupKey: `${title} ${cause}`,
        hours: isPhone(to) && !urgent ? town.calendar.officeHours(file.now) : undefined,
      }));
    await this.outbox.post(file, messages ?? []);
  }
}
