import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readLastKnown } from '../../../platform/database/last-known.js';
import { writeSynced } from '../../../platform/files/write-synced.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import { Settings } from '../../../platform/settings/settings.js';
import { HeldCalls } from './held-calls.service.js';
import type { HotlineCall } from './hotline-call.entity.js';

const FILE = 'calls.json';

/** A call that the database lacks, and that made no held report, must still be listed after a restart. */
@Injectable()
export class SavedCalls extends BackgroundJob implements OnModuleInit {
  readonly intervalMs = 500;
  private written = '[]';

  constructor(
    private readonly held: HeldCalls,
    private readonly settings: Settings,
  ) {
    super();
  }

  async onModuleInit(): Promise<void> {
    const saved = await readLastKnown<HotlineCall>(this.settings, FILE);
    this.written = JSON.stringify(saved);
    for (const call of saved) {
      for (const time of ['startedAt', 'lastHeardAt', 'endedAt', 'calledBackAt'] as const)
        if (call[time]) call[time] = new Date(call[time]);
      if (!this.held.find(call.sid)) this.held.keep(call, { isAhead: true });
    }
  }

  protected async work(): Promise<void> {
    const unsaved = this.held.all.filter(({ isAhead, call }) => isAhead && !call.reference);
    const text = JSON.stringify(unsaved.map(({ call }) => call));
    if (text === this.written) return;
    await writeSynced(this.settings.outagePath(FILE), text);
    this.written = text;
  }
}
