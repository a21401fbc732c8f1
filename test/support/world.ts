import { rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import supertest from 'supertest';
import { stringify } from 'yaml';
import { ApiTokens } from '../../src/platform/auth/api-tokens.service.js';
import { Clock } from '../../src/platform/clock/clock.js';
import { ContactsLoader } from '../../src/town/directory/contacts-loader.service.js';
import { YamlFile } from '../../src/platform/files/yaml-file.js';
import { Log } from '../../src/platform/log/log.js';
import { SendPool } from '../../src/platform/outbox/send-pool.service.js';
import { startEngine } from '../../src/platform/database/start-engine.js';
import { openPlatform } from '../../src/open-platform.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { freshDatabase } from './database.js';
import { MailServer } from './mail-server.js';
import { PhoneNetwork } from './phone-network.js';
import { planOnce } from './plan-once.js';
import { Receivers } from './receivers.js';
import { wordsOn } from './refusal.js';
import { remember } from './remember.js';
import { Service } from './service.js';
import { shared } from './shared.js';

export const AGENCIES = ['fire', 'police', 'dpw', 'health'];
export const DIESEL = { town: 'chicopee', location: 'Front St at Grape St', material: 'diesel' };
export const OFFICE = '1 Example Plaza, Exampleton, MA 01013. Telephone 413-555-0100';
export const step = (wait, ...contacts) => ({ wait, contacts });

/** The Wednesday before Thanksgiving, at 9:20 in the morning. */
const START = '2026-11-25T09:20:00-05:00';
const UNITS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

class StoppedClock extends Clock {
  time = new Date(START);
  now() {
    return this.time;
  }
}

/** The real service, with real servers around it, on a clock that moves only when it is told to. */
class World {
  clock = new StoppedClock();
  logs = [];
  platform;
  service;
  url;
  token;
  receivers;
  mail;
  phones;

  get app() {
    return this.service.app;
  }

  /** Stops the service and boots another, as a restart does. */
  async start(env = {}) {
    await this.stop();
    const settings = Settings.load({
      PORT: '0',
      PUBLIC_URL: 'http://127.0.0.1:0',
      DATA_DIR: this.platform.settings.dataDir,
      // A backup's own process opens the database by this.
      DATABASE_URL: this.platform.settings.databaseUrl,
      BACKUP_DIR: 'off',
      SMTP_URL: `smtp://127.0.0.1:${this.mail.port}`,
      MAIL_FROM: 'Spillway <spills@example.org>',
      ...this.phones.env,
      ...env,
    });
    const rulebook = settings.configDir
      ? Rulebook.load(settings.configDir)
      : this.platform.rulebook;
    this.use(await Service.boot({ ...this.platform, settings, rulebook }));
    return this.service;
  }

  async stop() {
    await this.service?.stop();
  }

  use(service) {
    this.service = service;
    const { port, publicUrl } = this.app.get(Settings);
    this.url = this.phones.serviceUrl = `http://127.0.0.1:${port}`;
    this.phones.publicUrl = publicUrl;
  }

  get http() {
    return supertest(this.url);
  }

  /** Runs every timer that is due, and waits for all that follows from it. */
  async settle() {
    await this.app.get(SendPool).drain();
    for (const job of this.service.jobs) await job.run();
    await this.app.get(SendPool).drain();
  }

  /** By an amount such as '2m', or to an instant. */
  async jump(when) {
    const [, amount, unit] = /^(\d+)([smhd])$/.exec(when) ?? [];
    this.clock.time = new Date(unit ? this.clock.time.getTime() + amount * UNITS[unit] : when);
    await this.settle();
  }

  /** Any department that is not given gets a webhook and a long wait. */
  loadContacts(ladders = {}, more = {}, options = {}) {
    const usual = AGENCIES.map((agency) => [agency, [step('24h', this.receivers.contact(agency))]]);
    const agencies = { ...Object.fromEntries(usual), ...ladders };
    const operator = [this.receivers.contact('operator')];
    const text = stringify({ town: 'chicopee', operator, agencies, ...more });
    return this.app.get(ContactsLoader).load(new YamlFile('contacts.yaml', text), options);
  }

  /** No letter issues without it. */
  async enterOffice(town = 'chicopee') {
    const details = { office: OFFICE, opens: '8:00 AM', closes: '4:00 PM' };
    await this.staff('post', `/api/v1/towns/${town}/details`).send(details).expect(201);
  }

  tokenFor(role, towns = null) {
    return this.app.get(ApiTokens).create({ name: `The ${role} token`, role, towns });
  }

  staff(method, path, token = this.token) {
    return this.http[method](path).auth(token, { type: 'bearer' });
  }

  async report(fields = {}) {
    const request = this.staff('post', '/api/v1/reports').send({ ...DIESEL, ...fields });
    const { body } = await request.expect(201);
    await this.settle();
    return body;
  }

  async spill({ reference }) {
    return (await this.staff('get', `/api/v1/spills/${reference}`).expect(200)).body;
  }

  /** A staff action on a spill. Returns the reply's body, having checked its status or `refused()`. */
  async act({ reference }, action, fields = {}, status = 201) {
    const { body } = await this.staff('post', `/api/v1/spills/${reference}/${action}`)
      .send(fields)
      .expect(status);
    await this.settle();
    return body;
  }

  async duties(spill) {
    return (await this.spill(spill)).duties.map(({ clock, dueDate, status }) => [
      clock,
      dueDate,
      status,
    ]);
  }

  async statuses(spill) {
    const { alerts } = await this.spill(spill);
    return Object.fromEntries(alerts.map(({ agency, status }) => [agency, status]));
  }

  /** The words on a page, without its markup. */
  async read(url) {
    const { text } = await (
      url.startsWith('/staff') ? this.staff('get', url) : this.http.get(pathOf(url))
    )
      .accept('html')
      .expect(200);
    return wordsOn(text);
  }

  sql(query, parameters = []) {
    return this.platform.database.manager.query(query, parameters);
  }

  async count(table) {
    return Number((await this.sql(`SELECT count(*) FROM ${table}`))[0].count);
  }

  async ledger({ reference }) {
    const query = 'SELECT text FROM ledger_entries WHERE case_id = $1 ORDER BY seq';
    return (await this.sql(query, [reference])).map(({ text }) => JSON.parse(text));
  }

  /** Takes the errors logged so far. Any that a test leaves are a surprise, and fail it. */
  takeErrors() {
    const errors = this.logs.filter(({ level }) => level >= 50);
    this.logs = this.logs.filter(({ level }) => level < 50);
    return errors;
  }
}

export function pathOf(url) {
  const { pathname, search } = new URL(url, 'http://127.0.0.1');
  return pathname + search;
}

/** The world of the file that is running. */
let current;
const newLog = () => new Log({ write: (line) => current.logs.push(JSON.parse(line)) });

const sharedPlatform = shared(
  async () => {
    const { env, drop } = await freshDatabase();
    const settings = Settings.load(env);
    const { databaseUrl: url, dataDir } = settings;
    const engine = await startEngine({ url, dataDir, throwaway: true });
    const early = { settings, engine, rulebook: Rulebook.load(settings.configDir) };
    const platform = await openPlatform(early, new StoppedClock(), newLog());
    // A server is quick enough, so the tests on one send every statement as the service does.
    if (platform.database.embedded) planOnce(platform.database);
    return { platform, drop };
  },
  async ({ platform, drop }) => {
    await platform.database.close();
    await drop();
  },
);

/** Boots the service once for the file. Each test finds its tables and its memory as new. */
export function useWorld() {
  const world = new World();
  let service, mail, phones, forget;

  const empty = async () => {
    await world.sql(EMPTY_EVERY_TABLE);
    rmSync(world.platform.settings.outagePath(), { recursive: true, force: true });
    world.platform.rulebook.amend([]);
    world.clock.time = new Date(START);
    world.logs = [];
  };

  beforeAll(async () => {
    current = world;
    const { platform } = await sharedPlatform();
    world.platform = { ...platform, clock: world.clock, log: newLog() };
    mail = world.mail = await new MailServer().start();
    phones = world.phones = await new PhoneNetwork().start();
    forget = remember([mail, phones]);
    await empty();
    service = await world.start();
    await world.stop();
  });

  beforeEach(async () => {
    await empty();
    forget();
    Object.assign(world, { mail, phones, receivers: await new Receivers().start() });
    await service.startAgain();
    world.use(service);
    world.token = await world.tokenFor('admin');
  });

  afterEach(async () => {
    await world.receivers.stop();
    mail.hangUp();
    await world.stop();
    expect(world.takeErrors()).toEqual([]);
  });

  afterAll(() => Promise.all([mail.stop(), phones.stop()]));

  return world;
}

// The replica role turns off the triggers that keep the ledger insert-only.
const EMPTY_EVERY_TABLE = `
  DO $$ DECLARE name text; BEGIN
    SET LOCAL session_replication_role = replica;
    FOR name IN SELECT tablename FROM pg_tables
      WHERE schemaname = 'public' AND tablename <> 'migrations'
    LOOP EXECUTE format('DELETE FROM %I', name); END LOOP;
    PERFORM setval('case_numbers', 1000);
  END $$`;
