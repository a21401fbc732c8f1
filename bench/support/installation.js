import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { serve, spillway } from '../../test/support/command.js';
import { AGENCIES, send } from './loopback.js';

/** A data directory in which Chicopee is live, with a webhook for each department. */
export async function install(receiversUrl, settings = {}) {
  const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'spillway-bench-')), ...settings };
  const run = async (...args) => {
    const { status, stdout, stderr } = await spillway(env, ...args);
    if (status !== 0) throw new Error(stderr || stdout);
    return stdout.trim();
  };
  const ladders = AGENCIES.map((name) => [
    name,
    [{ wait: '24h', contacts: [{ name, webhook: `${receiversUrl}/${name}` }] }],
  ]);
  const operator = [{ name: 'Operator', webhook: `${receiversUrl}/operator` }];
  const contacts = { town: 'chicopee', operator, agencies: Object.fromEntries(ladders) };
  writeFileSync(join(env.DATA_DIR, 'contacts.yaml'), stringify(contacts));
  await run('contacts', 'load', 'contacts.yaml');
  const token = await run('token', 'create', '--role', 'admin');
  return {
    env,
    run,
    token,
    headers: { Authorization: `Bearer ${token}` },
    remove: () => rmSync(env.DATA_DIR, { recursive: true, force: true }),
  };
}

/** The same, running. `post` takes the stopwatch's mark, and `get` a path that must answer 200. */
export async function startSpillway(receiversUrl, postgres, settings = {}) {
  const site = await install(receiversUrl, postgres && { DATABASE_URL: postgres.url });
  const { url, pid, stop } = await serve({ ...site.env, ...settings });
  return {
    ...site,
    url,
    pid,
    post: (mark, more) =>
      send(`${url}/api/v1/reports`, { ...reportAt(`${mark} Front St`), ...more }, site.headers),
    async get(path, headers = site.headers) {
      const { status, text } = await send(url + path, null, headers);
      if (status !== 200) throw new Error(`${path} answered ${status}`);
      return text;
    },
    async stop() {
      await stop();
      await postgres?.stop();
      site.remove();
    },
  };
}

export const reportAt = (location) => ({
  town: 'chicopee',
  location,
  material: 'diesel',
  quantity: 'about 30 gallons',
  description: 'Saddle tank split, running to the drain',
});

/** Resident memory in MB, on Linux: now, or with 'VmHWM' the most so far. */
export function memoryOf(pid, measure = 'VmRSS') {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(new RegExp(`${measure}:\\s+(\\d+)`).exec(status)[1] / 1024);
}

/** A missed target fails the run. */
export function verdict(value, target) {
  if (value > target) process.exitCode = 1;
  return `${value > target ? 'OVER' : 'within'} ${target}`;
}
