import { expect, test } from '@jest/globals';
import { expectFitForEveryone, signIn, useBrowser } from '../support/browser.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const open = useBrowser();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const unfold = (page, name) => page.locator('summary', { hasText: name }).click();

async function visit(path) {
  const page = await open();
  await signIn(page, world, 'dpw', ['chicopee']);
  await page.goto(world.url + path);
  return page;
}

test('a crew records an overflow, pages nobody, and warns the public', async () => {
  const page = await visit('/staff/found');
  await page.getByLabel('Where').fill('Front St at the river');
  await page.getByLabel('An overflow from the town’s sewers').check();
  await press(page, 'Record it');
  await page.getByRole('radio', { name: 'nobody is to be paged' }).check();
  await expectFitForEveryone(page, 'found');
  await press(page, 'Record it');
  await page.getByText('Next step').waitFor();
  await expectFitForEveryone(page, 'overflow-case');
  await world.settle();
  expect(world.phones.calls).toEqual([]);

  await page.getByRole('link', { name: 'Sewer overflow', exact: true }).click();
  await unfold(page, 'Enter what happened');
  await page.locator('[name=gallons]').fill('1,200');
  await page.locator('[name=cause]').fill('Grease blocked the main.');
  await page.locator('form:has([name=cause]) button').click();
  await unfold(page, 'Publish an advisory');
  await expectFitForEveryone(page, 'overflow');
  await press(page, 'Post it for the public');
  await page.getByText('One is in effect').waitFor();
  await page.goto(`${world.url}/staff/overflows`);
  expect(await page.innerText('table')).toMatch(/1,200.*Grease blocked the main/s);
  await expectFitForEveryone(page, 'overflows');

  const resident = await open();
  await resident.goto(world.url);
  await resident.getByRole('heading', { name: 'A sewage advisory is in effect' }).waitFor();
  await expectFitForEveryone(resident, 'home-advisory');
  await resident.getByRole('link', { name: 'See sewage advisories' }).click();
  expect(await resident.innerText('main')).toMatch(/In effect.*Front St at the river.*48 hours/is);
  await expectFitForEveryone(resident, 'advisories');
});

test("last month's overflow is dated, and its Spanish does not fall behind its English", async () => {
  const page = await visit('/staff/overflows');
  await page.getByRole('link', { name: 'Record an overflow' }).click();
  await page.getByLabel('Where').fill('Front St at the river');
  await page.getByLabel('Found, if not').fill('2026-10-12T08:00');
  await press(page, 'Record it');
  await page.getByRole('link', { name: 'Sewer overflow', exact: true }).click();
  await unfold(page, 'Record that they were told');
  await page.locator('form:has([name=notifiedAt]) button').click();
  await page.locator('dd', { hasText: 'Nov 25, 2026, 9:20' }).waitFor();

  await unfold(page, 'Publish an advisory');
  await press(page, 'Post it for the public');
  await page.getByText('to run out during Wednesday').first().waitFor();
  expect(await world.read('/advisories')).toContain('learned of it on Oct 12, 2026');
  await unfold(page, 'Update the advisory');
  await page.locator('[name=text]:visible').fill('It has reached the beach.');
  await press(page, 'Post it for the public');
  await page.getByLabel('The Spanish is still right').first().check();
  expect(await world.count('advisories')).toBe(1);
  await press(page, 'Post it for the public');
  await page.getByText('updated the public advisory').first().waitFor();
});

test('training and earlier totals reach the annual report', async () => {
  const page = await visit('/staff/training');
  await unfold(page, 'Log a session');
  await page.getByLabel('What it covered').fill('Dry-weather screening');
  await page.getByLabel('How many were trained').fill('6');
  await press(page, 'Log it');
  await page.getByText('6 trained').last().waitFor();
  await expectFitForEveryone(page, 'training');

  await page.goto(`${world.url}/staff/earlier-totals`);
  await page.getByLabel('The last day that they cover').fill('2026-06-30');
  await page.getByLabel('Illicit discharges identified').fill('41');
  await page.getByLabel('Illicit discharges removed').fill('38');
  await page.getByLabel('Where they come from').fill('The report for year 8');
  await expectFitForEveryone(page, 'earlier-totals');
  await press(page, 'Save Chicopee’s totals');
  await page.goto(`${world.url}/staff/annual`);
  expect(await page.innerText('main')).toMatch(/41\s+Illicit discharges identified to date\s+38/);
  await page.getByRole('link', { name: 'Training sessions held' }).click();
  await page.getByText('Dry-weather screening').waitFor();
  await expectFitForEveryone(page, 'annual-lists');
});
