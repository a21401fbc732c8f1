import { afterEach, expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { postJson, serve, spillway } from '../support/command.js';
import { freshDatabase } from '../support/database.js';
import { Receivers } from '../support/receivers.js';
import { AGENCIES, DIESEL, step } from '../support/world.js';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

test('a real process retries, escalates and alarms on its own timers', async () => {
  const [{ env, drop }, receivers] = [await freshDatabase(), await new Receivers().start()];
  cleanUps.push(drop, () => receivers.stop());
  const quiet = AGENCIES.map((agency) => [agency, [step('1h', receivers.contact(agency))]]);
  const fire = [step('1s', receivers.contact('fire')), step('1s', receivers.contact('chief'))];
  const agencies = { ...Object.fromEntries(quiet), fire };
  const contacts = { town: 'chicopee', operator: [receivers.contact('operator')], agencies };
  writeFileSync(join(env.DATA_DIR, 'contacts.yaml'), stringify(contacts));
  await spillway(env, 'contacts', 'load', 'contacts.yaml');
  const service = await serve(env);
  cleanUps.push(service.stop);

  receivers.plan('police', 503);
  await postJson(`${service.url}/api/v1/reports`, DIESEL);
  await receivers.until(() =>
    ['police', 'operator'].every((name) => receivers.at(name).length > 0),
  );
  expect(receivers.at('chief')[0]).toMatchObject({ type: 'spill.alert', again: true });
  expect(receivers.at('operator')[0]).toMatchObject({ cause: 'ladder-ran-out' });
});
