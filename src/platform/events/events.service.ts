import { Injectable, type OnModuleInit, type Type } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';

type Listener = (event: object) => Promise<void> | void;
type Subscription = [type: Type, method: string | symbol];

const SUBSCRIPTIONS = Symbol('subscriptions');

const readSubscriptions = (target: object) =>
  (Reflect.getMetadata(SUBSCRIPTIONS, target) ?? []) as Subscription[];

/** Calls a provider's method with each event of this class. */
export function OnEvent(type: Type): MethodDecorator {
  return (target, method) =>
    Reflect.defineMetadata(SUBSCRIPTIONS, [...readSubscriptions(target), [type, method]], target);
}

/** How a lower folder tells a higher one that something has happened. */
@Injectable()
export class Events implements OnModuleInit {
  private readonly listeners = new Map<unknown, Listener[]>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    for (const provider of this.discovery.getProviders()) {
      const instance: unknown = provider.instance;
      if (typeof instance !== 'object' || instance === null) continue;
      for (const [type, method] of readSubscriptions(instance)) {
        const listener = (Reflect.get(instance, method) as Listener).bind(instance);
        this.listeners.set(type, [...(this.listeners.get(type) ?? []), listener]);
      }
    }
  }

  /** Waits for every listener, so that an event which carries a transaction is handled inside it. */
  async publish<Event extends object>(event: Event): Promise<Event> {
    const listeners = this.listeners.get(event.constructor) ?? [];
    await Promise.all(listeners.map(async (listener) => listener(event)));
    return event;
  }
}
