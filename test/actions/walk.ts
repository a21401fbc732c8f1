import { expect } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { wordsOn } from '../support/refusal.js';
import { filled } from '../support/routes.js';

/** A file to send under a field. */
export class Upload {
  constructor(name, content) {
    Object.assign(this, { name, bytes: Buffer.from(content) });
  }
}

/** A value that is looked up when its step comes: the first column of a query's first row. */
export const sql = (query) => async (world) => Object.values((await world.sql(query))[0] ?? {})[0];

/** A digest of each table that holds anything that a person could have changed. */
export async function digestTables(world) {
  const tables = await world.sql(`
    SELECT tablename AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename NOT IN ('idempotency_keys', 'rate_limits', 'sessions')`);
  const digests = tables.map(
    ({ name }) =>
      `(SELECT md5(string_agg(whole::text, '' ORDER BY whole::text)) FROM ${name} whole) AS ${name}`,
  );
  return (await world.sql(`SELECT ${digests.join()}`))[0];
}

async function lookUp(world, values) {
  if (typeof values === 'function') return values(world);
  const found = {};
  for (const [name, value] of Object.entries(values)) {
    found[name] = typeof value === 'function' ? await value(world) : value;
  }
  return found;
}

/** The two ways in which a request says that it is one and the same. */
export const SENDERS = {
  'a browser': (browser, path, key) => browser.post(`${path}?from=/staff/me&key=${key}`),
  'a program': (browser, path, key) => browser.post(path).set('Idempotency-Key', key),
};

export function withBody(request, fields) {
  const entries = Object.entries(fields);
  const files = entries.filter(([, value]) => value instanceof Upload);
  if (files.length === 0) return request.type('form').send(fields);
  request.field(Object.fromEntries(entries.filter((entry) => !files.includes(entry))));
  for (const [field, { name, bytes }] of files) request.attach(field, bytes, name);
  return request;
}

/**
 * Plays a story's steps, and sends each of its requests twice. A step is a route, its fields and its
 * own parameters, or else a function that prepares for the next. `rehearse` is given each request
 * before it is sent, and must change nothing.
 */
export async function walk(world, browser, sender, { params, steps }, rehearse) {
  for (const step of steps) {
    if (typeof step === 'function') {
      await step(world, browser);
      await world.settle();
      continue;
    }
    const [route, fields = {}, own = {}] = step;
    const wanted = Object.entries({ town: 'chicopee', ...params, ...own });
    const used = Object.fromEntries(wanted.filter(([name]) => route.includes(`:${name}`)));
    const path = filled(route, await lookUp(world, used));
    const [body, key] = [await lookUp(world, fields), randomUUID()];
    const send = async () => {
      const { status, text, headers } = await withBody(sender(browser, path, key), body);
      // What one job leaves, such as a new duty, is work for another.
      await world.settle();
      await world.settle();
      return { route, status, text, location: headers.location };
    };

    const before = await digestTables(world);
    await rehearse?.({ route, path, body });
    const first = await send();
    world.lastReply = first;
    if (first.status >= 400) throw new Error(`${route}: ${wordsOn(first.text)}`);
    const after = await digestTables(world);
    expect(await send()).toEqual(first);
    expect({ route, ...(await digestTables(world)) }).toEqual({ route, ...after });

    if (!first.location?.endsWith('saved')) continue;
    const { text } = await browser.get('/staff/me?saved');
    const said = wordsOn(/<p id="saved".*?<\/p>/s.exec(text)?.[0] ?? '').trim();
    const isChanged = JSON.stringify(before) !== JSON.stringify(after);
    expect(`${route} ${said}`).toMatch(isChanged ? / Saved\. \S+ \S+/ : / Nothing was changed\.$/);
  }
}
