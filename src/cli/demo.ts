import type { INestApplicationContext } from '@nestjs/common';
import { DiscoveryService, NestFactory } from '@nestjs/core';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Acknowledgements } from '../alerts/answers/acknowledgements.service.js';
import { Incidents } from '../alerts/incidents.service.js';
import { findAlert } from '../alerts/rules/state.js';
import { AppModule } from '../app.module.js';
import { Cases } from '../cases/cases.service.js';
import { assign } from '../follow-up/casework/assignment.js';
import { Closing } from '../follow-up/casework/closing.service.js';
import { Entries, EntryInput } from '../follow-up/casework/entries/entries.service.js';
import {
  FindingInput,
  Findings,
  RemovalInput,
} from '../follow-up/casework/findings/findings.service.js';
import { NamingInput, Responsibility } from '../follow-up/casework/party/responsibility.service.js';
import { SiteDetails } from '../follow-up/sites/site-details.service.js';
import { referenceOf } from '../intake/outage/held-report.js';
import { Intake } from '../intake/reports/intake.service.js';
import { readReportForm } from '../intake/reports/read-report.js';
import { Lexicon } from '../materials/lexicon/lexicon.js';
import { addDays } from '../platform/calendar/dates.js';
import { Clock, HOUR, later, MINUTE, SECOND } from '../platform/clock/clock.js';
import { Database } from '../platform/database/database.js';
import { shipped } from '../platform/files/shipped.js';
import { YamlFile } from '../platform/files/yaml-file.js';
import { BackgroundJob } from '../platform/jobs/background-job.js';
import { Log } from '../platform/log/log.js';
import { Settings } from '../platform/settings/settings.js';
import { readInput } from '../platform/web/input.js';
import { receiveConfirmation } from '../spills/party/confirmations.js';
import { PlannedDischarges, PlannedInput } from '../spills/planned/planned-discharges.service.js';
import { type SpillCase, SpillCases } from '../spills/spill-cases.service.js';
import { Directory } from '../town/directory/directory.service.js';
import { LayerImports } from '../town/maps/layers/layer-imports.service.js';
import { TownMaps } from '../town/maps/town-maps.job.js';
import { Parties } from '../town/parties/parties.service.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import { enforcementSteps, permitSchema, playPermit, STAFF } from './demo-cases.js';

const storySchema = z.object({
  day: z.number().default(0),
  at: z.string().optional(),
  minutesAgo: z.number().default(0),
  report: z.looseObject({}),
  unanswered: z.array(z.string()).default([]),
  steps: z.array(z.looseObject({ after: z.number() })).default([]),
});
const siteSchema = z.object({
  address: z.string(),
  contacts: z.array(z.object({ name: z.string(), phone: z.string() })),
  shutOffs: z.string(),
  materials: z.array(z.object({ name: z.string(), amount: z.string(), keptAt: z.string() })),
});
const monthSchema = z.object({
  town: z.string(),
  office: z.string(),
  planned: z.array(z.looseObject({ day: z.number() })),
  spills: z.array(storySchema),
  permit: permitSchema,
});

class PastClock extends Clock {
  time = new Date(0);
  override now(): Date {
    return this.time;
  }
}

/** Plays a month through the real services, on a clock of its own, so every record is a true one. */
export async function playDemo(live: INestApplicationContext): Promise<string> {
  if (!(await live.get(Directory).inPractice())) {
    throw new Error('Contacts are loaded, so this installation is live. The demo is for practice.');
  }
  const month = YamlFile.read(shipped('config/demo/month.yaml')).parse(monthSchema);
  const [now, clock] = [live.get(Clock).now(), new PastClock()];
  // A rulebook of its own, so that the invented office can head no letter but the demo's.
  const rulebook = Rulebook.load(live.get(Settings).configDir);
  const town = rulebook.get(month.town);
  town.office = town.written.office ??= month.office;
  const { calendar, name } = town;
  await live.get(LayerImports).importDemo(town);
  await live.get(TownMaps).run();
  const dayOf = (back: number) => addDays(calendar.dateOf(now), -back);
  const shared = { settings: live.get(Settings), log: live.get(Log), lexicon: live.get(Lexicon) };
  const platform = { ...shared, clock, rulebook, database: live.get(Database) };
  const module = AppModule.on(platform, { timers: false });
  const app = await NestFactory.createApplicationContext(module, { logger: false });

  try {
    await app.get(TownMaps).run();
    // On this clock, they would take every alert that is under way as one from the future.
    for (const { instance } of app.get(DiscoveryService).getProviders()) {
      if (instance instanceof BackgroundJob) await instance.stop();
    }
    for (const { day, ...fields } of month.planned) {
      clock.time = calendar.startOf(dayOf(day + 1));
      const input = readInput(PlannedInput, { ...fields, town: month.town, startsOn: dayOf(day) });
      await app.get(PlannedDischarges).add(input, STAFF);
    }
    for (const story of month.spills) {
      const start = story.at && calendar.readMoment(`${dayOf(story.day)}T${story.at}`);
      clock.time = start || later(now, -story.minutesAgo * MINUTE);
      await play(app, clock, month.town, story);
    }
    await playPermit(app, month.town, month.permit, (days) => {
      clock.time = later(calendar.startOf(dayOf(days)), 10 * HOUR);
    });
  } finally {
    await app.close();
  }
  const link = live.get(Settings).link('/staff');
  return `Added ${month.spills.length} invented spills, an enforcement case and a permit to ${name}. See them at ${link}`;
}

async function play(
  app: INestApplicationContext,
  clock: PastClock,
  town: string,
  story: z.output<typeof storySchema>,
) {
  const origin = { door: 'web', source: '', staff: STAFF, idempotencyKey: undefined } as const;
  const taken = await app.get(Intake).submit(readReportForm({ ...story.report, town }), origin);
  const reference = 'held' in taken ? referenceOf(taken.held) : taken.report.reference;
  const act = (work: (casework: SpillCase) => Promise<unknown>) =>
    app.get(SpillCases).work(reference, STAFF, work);
  const { alerts = [] } = (await app.get(Incidents).read([reference])).get(reference) ?? {};
  for (const [index, { id, agency }] of alerts.entries()) {
    if (story.unanswered.includes(agency)) continue;
    clock.time = later(clock.time, (20 + index * 25 + story.day * 2) * SECOND);
    const reply =
      index < 2
        ? ({ by: 'Dispatch', via: 'call' } as const)
        : ({ by: 'On call', via: 'text' } as const);
    await act(({ file }) =>
      app
        .get(Incidents)
        .change(file, (state) =>
          app
            .get(Acknowledgements)
            .record(state, findAlert(state, { alertId: id }), { ...reply, revision: 1 }),
        ),
    );
  }

  const steps: Record<string, (given: unknown) => Promise<unknown>> = {
    ...enforcementSteps(app, reference),
    assign: (assignee) => act((work) => assign(work, { assignee: String(assignee) })),
    party: (given) =>
      act((work) => app.get(Responsibility).name(work, readInput(NamingInput, given), STAFF)),
    site: (given) => addSite(app, reference, siteSchema.parse(given)),
    entry: (given) => act((work) => app.get(Entries).add(work, readInput(EntryInput, given))),
    finding: (given) =>
      act((work) => app.get(Findings).record(work, readInput(FindingInput, given))),
    removal: (given) =>
      act((work) => app.get(Findings).recordRemoval(work, readInput(RemovalInput, given))),
    confirm: (text) =>
      act(({ file, by }) => receiveConfirmation(file, { text: String(text), enteredBy: by })),
    close: (outcome) => act((work) => app.get(Closing).close(work, { outcome: String(outcome) })),
  };
  await app.get(Cases).refresh(reference);
  for (const { after, ...step } of story.steps) {
    clock.time = later(clock.time, after * MINUTE);
    for (const [name, given] of Object.entries(step)) await steps[name]?.(given);
  }
}

/** For the facility that the spill's story has named. */
async function addSite(
  app: INestApplicationContext,
  reference: string,
  site: z.output<typeof siteSchema>,
) {
  const { facilityId } = await app.get(SpillCases).find(reference, STAFF);
  const party = await app.get(Parties).find(facilityId ?? '', STAFF);
  const materials = site.materials.map((it, row) => ({
    ...it,
    id: randomUUID(),
    row,
    remove: false,
    removeSheet: false,
  }));
  const form = { ...site, materials, was: 'none', pin: null };
  await app.get(SiteDetails).save(party, form, { by: STAFF.name, demo: true });
}
