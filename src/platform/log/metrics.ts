import { Counter, Histogram, Registry } from 'prom-client';

const SECONDS = [0.005, 0.025, 0.1, 0.5, 2, 10];

/** What this process has done since it started. No label holds anything of a person's. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly requests = new Histogram({
    name: 'spillway_request_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: this.registers,
  });

  readonly attempts = new Counter({
    name: 'spillway_send_attempts_total',
    help: 'Attempts to send, by what came of them. Pending means that it will be tried again.',
    labelNames: ['channel', 'outcome'],
    registers: this.registers,
  });

  readonly jobs = new Histogram({
    name: 'spillway_chore_seconds',
    help: 'Time that each run of a background job takes.',
    labelNames: ['chore'],
    buckets: SECONDS,
    registers: this.registers,
  });
}
