import { beforeEach, expect, test } from '@jest/globals';
import { invite, PASSWORD } from '../accounts/people.js';
import { jpeg } from '../attachments/pictures.js';
import { importNeighborhood } from '../maps/neighborhood.js';
import { expectFitForEveryone, signIn, useBrowser } from '../support/browser.js';
import { useQuickPasswords } from '../support/passwords.js';
import { pathOf, useWorld } from '../support/world.js';

const open = useBrowser();
const world = useWorld();
useQuickPasswords();
const AT_OF_3 = { latitude: 42.14893, longitude: -72.60156, accuracy: 5 };

const press = (page, name) => page.getByRole('button', { name }).first().click();
const follow = (page, name) => page.getByRole('link', { name }).first().click();
const see = (page, words) => page.getByText(words).first().waitFor();
const flowing = (page, answer) =>
  page.getByRole('group', { name: 'Is water flowing?' }).getByLabel(answer).check();
const choose = (page, label) => page.getByLabel('Outfall', { exact: true }).selectOption({ label });

async function start(path, options = {}) {
  const page = await open(options);
  await signIn(page, world, 'dpw');
  await page.goto(world.url + path);
  return page;
}

beforeEach(async () => {
  await world.loadContacts();
  await importNeighborhood(world);
});

test('a round is done with no signal, and each screening goes once when it returns', async () => {
  const page = await start('/staff/outfalls', {
    geolocation: AT_OF_3,
    permissions: ['geolocation'],
  });
  const context = page.context();
  await expectFitForEveryone(page, 'outfalls');
  await follow(page, 'Start a round');
  await see(page, 'Ready to work with no signal');
  expect(await page.content()).not.toContain('DPW coordinator');

  await context.setOffline(true);
  await page.reload();
  await page.getByRole('button', { name: 'OF-3, 0 ft' }).waitFor();
  await flowing(page, 'Yes');
  await page.getByLabel('Ammonia').fill('<1.0');
  const photo = { name: 'pipe.jpg', mimeType: 'image/jpeg', buffer: await jpeg(400, 300) };
  await page.getByLabel('Photos').setInputFiles(photo);
  await press(page, 'Save the screening');
  await see(page, '0 sent. 1 kept on this device');
  await choose(page, 'OF-1, Millstone River, due');
  await flowing(page, 'Yes');
  await page.getByLabel('Chlorine').fill('lots');
  await press(page, 'Save the screening');
  await see(page, '0 sent. 2 kept on this device');
  await page.reload();
  await see(page, '0 sent. 2 kept on this device');
  await expectFitForEveryone(page, 'round-offline');
  expect(await world.count('screenings')).toBe(0);

  await page.clock.setFixedTime(Date.now() + 3_600_000);
  await world.sql('DELETE FROM sessions');
  await context.setOffline(false);
  await see(page, 'Your session has ended');

  // The first one arrives, and its reply is lost.
  await signIn(page, world, 'dpw');
  await page.evaluate(() => {
    const real = fetch;
    globalThis.fetch = async (...request) => {
      globalThis.fetch = real;
      await real(...request);
      throw new TypeError('Failed to fetch');
    };
    dispatchEvent(new Event('online'));
  });
  await see(page, 'Chlorine must be a number');
  await press(page, 'Change it');
  await page.getByLabel('Chlorine').fill('ND');
  await press(page, 'Save the screening');
  await see(page, /^2 sent\.$/);
  await see(page, 'too coarse to compare with 0.5');
  await expectFitForEveryone(page, 'round-sent');

  const rows = await world.sql(`
    SELECT name, sample, s.latitude, s.at <= s.entered_at - interval '1 hour' AS earlier
    FROM screenings s JOIN outfalls o ON o.id = outfall_id ORDER BY name`);
  expect(rows).toMatchObject([
    { name: 'OF-1', sample: { chlorine: 'ND' } },
    { name: 'OF-3', sample: { ammonia: '<1.0' }, latitude: AT_OF_3.latitude, earlier: true },
  ]);
  expect(await world.count('screening_photos')).toBe(1);
});

test('a half-done screening outlives a reload with each of its photos, and a saved one does not return', async () => {
  const page = await start('/staff/field/outfalls/chicopee');
  await see(page, 'Ready to work');
  await page.context().setOffline(true);
  await choose(page, 'OF-1, Millstone River, due');
  await flowing(page, 'Yes');
  await page.getByLabel('Sewage was seen').check();
  await page.getByLabel('Ammonia').fill('lots');
  for (const width of [400, 500, 600]) {
    const photo = { name: 'image.jpg', mimeType: 'image/jpeg', buffer: await jpeg(width, 300) };
    await page.getByLabel('Photos').setInputFiles(photo);
  }
  await press(page, 'Remove photo 3');
  const keptPhotos = () =>
    page.evaluate(`import('/assets/field-queue.js')
      .then((it) => it.readDraft(location.pathname + ' photos'))
      .then((draft) => draft?.photos.length)`);
  while ((await keptPhotos()) !== 2);
  await page.reload();
  await see(page, 'It is not saved yet');
  await expectFitForEveryone(page, 'round-draft');
  await press(page, 'Save the screening');
  await see(page, '1 kept on this device');
  await page.context().setOffline(false);
  await see(page, 'Ammonia must be a number');
  await page
    .locator('option', { hasText: 'OF-1, Millstone River, not accepted' })
    .waitFor({ state: 'attached' });

  await page.goto(`${world.url}/staff`);
  await see(page, 'Not accepted, and waiting for you: 1');
  await follow(page, 'See the list');
  await see(page, 'Ready to work');
  expect(await page.getByLabel('Ammonia').inputValue()).toBe('');
  await press(page, 'Change it');
  await page.getByLabel('Ammonia').fill('>6');
  await press(page, 'Save the screening');
  await see(page, /^1 sent\.$/);
  expect(await world.sql('SELECT sample FROM screenings')).toMatchObject([
    { sample: { flowing: true, sewageSeen: true, ammonia: '>6' } },
  ]);
  expect(await world.count('screening_photos')).toBe(2);
});

test('a bad sample is followed upstream to a removal, and into the annual report', async () => {
  const page = await start('/staff/outfalls/chicopee/OF-3');
  await follow(page, 'Screen it');
  await see(page, 'Ready to work');
  await flowing(page, 'Yes');
  for (const [label, value] of Object.entries({ Ammonia: '>6', Surfactants: '1', Chlorine: '0.1' }))
    await page.getByLabel(label).fill(value);
  await press(page, 'Save the screening');
  await see(page, 'It is on case 2026-1001. It paged nobody.');
  await follow(page, /^OF-3/);

  const check = async (manhole, isFouled) => {
    await follow(page, `Check ${manhole}`);
    await see(page, 'Ready to work');
    await flowing(page, isFouled ? 'Yes' : 'No');
    if (isFouled) await page.getByLabel('Sewage was seen').check();
    await press(page, 'Save the check');
    await see(page, new RegExp(`^${manhole}.*: sent`));
    await follow(page, 'See which to check next');
  };
  await check('MH-14', true);
  await check('MH-13', false);
  await check('MH-17', true);
  await see(page, 'The source is at or above manhole MH-17');
  await expectFitForEveryone(page, 'outfall');

  await follow(page, '2026-1001');
  await see(page, 'Manhole checks so far: 3');
  await page.goto(`${world.url}/staff/spills/2026-1001/finding?do=finding`);
  await page.getByLabel('Illicit connection').check();
  await page.locator('.task-form [name=reason]').fill('Dye from a house came out at MH-17');
  await page.locator('.task-form button.button').click();
  await see(page, 'Saved.');
  await page.goto(`${world.url}/staff/spills/2026-1001/finding?do=removal`);
  await page.locator('.task-form [name=outcome][value=removed]').check();
  await page.locator('.task-form [name=text]').fill('Moved to the sewer');
  await page.locator('.task-form button.button').click();
  await see(page, 'Saved.');

  await page.goto(`${world.url}/staff`);
  await see(page, 'Confirm the removal in 2026-1001 by Nov 25, 2027');
  await expectFitForEveryone(page, 'today-outfalls');
  await follow(page, 'Outfall OF-3');
  await see(page, 'screen it in dry weather, and test any flow');
  await page.goto(`${world.url}/staff/annual`);
  await page.getByRole('link', { name: '1 Outfalls screened' }).waitFor();
  await page.getByRole('link', { name: '1 Illicit discharges removed', exact: true }).waitFor();
  await follow(page, '1 Catchments investigated');
  await see(page, 'The source was removed, in 2026-1001');
  expect(world.receivers.at('dpw')).toEqual([]);
});

test("a spill's sample that was saved with no signal goes from any staff page", async () => {
  const { reference } = await world.report();
  const page = await start(`/staff/spills/${reference}/work`);
  await follow(page, 'Add a sample');
  await see(page, 'Ready to work');
  await page.context().setOffline(true);
  await page.getByLabel('What was seen').fill('In the ditch');
  await page.getByLabel('Ammonia').fill('ND');
  await press(page, 'Save');
  await see(page, '1 kept on this device');
  await expectFitForEveryone(page, 'visit');
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(`${world.url}/staff`);
  await see(page, 'has now been sent');
  const entries = await world.sql('SELECT kind, sample FROM case_entries');
  expect(entries).toMatchObject([{ kind: 'sample', sample: { ammonia: 'ND' } }]);
});

test('a screening that waited on a shared device names who made it, and who sent it', async () => {
  const page = await open();
  const context = page.context();
  const handTo = async (name) => {
    const { link } = await invite(world, { name, email: `${name}@example.org`, role: 'dpw' });
    await page.request.post(world.url + pathOf(link), { form: { password: PASSWORD } });
  };
  const fill = async (outfall) => {
    await choose(page, `${outfall}, due`);
    await flowing(page, 'No');
  };
  const save = async (kept) => {
    await press(page, 'Save the screening');
    await see(page, `${kept} kept on this device`);
  };
  await handTo('Ann');
  await page.goto(`${world.url}/staff/field/outfalls/chicopee`);
  await see(page, 'Ready to work');
  // A page's own requests fail, while those made beside it still get through.
  await context.setOffline(true);
  await fill('OF-1, Millstone River');
  await save(1);
  await page.request.post(`${world.url}/sign-out`);
  await fill('OF-2, Millstone River');
  await save(2);
  await handTo('Bob');
  await fill('OF-3, Tannery Brook');
  await handTo('Cy');
  await save(3);
  await context.setOffline(false);
  await see(page, /^3 sent\.$/);
  const rows = await world.sql(`
    SELECT entered_by FROM screenings JOIN outfalls o ON o.id = outfall_id ORDER BY name`);
  expect(rows.map((it) => it.entered_by)).toEqual([
    'Ann (sent by Cy)',
    'Someone unknown (sent by Cy)',
    'Bob and Cy (sent by Cy)',
  ]);
});

test('with scripts off, the form keeps what was refused and says what was saved', async () => {
  const page = await start('/staff/field/outfalls/chicopee', { javaScriptEnabled: false });
  await choose(page, 'OF-1, Millstone River, due');
  await page.getByLabel('Sewage was seen').check();
  await press(page, 'Save the screening');
  await see(page, 'Say whether water is flowing');
  await flowing(page, 'Yes');
  await press(page, 'Save the screening');
  await see(page, 'Screened outfall OF-1. It is likely sewage. It is on case 2026-1001.');
});
