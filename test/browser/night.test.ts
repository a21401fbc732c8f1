import { expect, test } from '@jest/globals';
import { perform } from '../../src/cli/tasks.js';
import { DESK, expectFitForEveryone, signIn, useBrowser } from '../support/browser.js';
import { step, useWorld } from '../support/world.js';

const open = useBrowser();
const world = useWorld();
const press = (page, name) => page.getByRole('button', { name }).first().click();

async function desk(role, path) {
  const page = await open({
    viewport: DESK,
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  // Counts the tones that are really started.
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function () {
      window.tones++;
      start.call(this);
    };
  });
  await signIn(page, world, role, ['chicopee']);
  await page.goto(world.url + path);
  return page;
}

test("a whole night: a resident's report, the alarm, four answers, a correction, a finding, closing", async () => {
  await world.loadContacts({ fire: [step('1h', { name: 'Duty chief', voice: '+14135550101' })] });
  await world.jump('2026-11-26T02:10:00-05:00');
  const board = await desk('dispatcher', '/staff/board');
  await board.getByText('No open spills').click();
  await board.getByText('Live at').waitFor();
  expect(await board.evaluate('tones')).toBe(0);

  const resident = await open();
  await resident.goto(`${world.url}/report`);
  await resident.getByLabel('Where is it?').fill('Front St at Grape St');
  await resident.getByLabel('Rainbow sheen').check();
  await press(resident, 'Send the report');
  await resident.waitForURL(/receipt/);
  await world.settle();

  await board.getByRole('heading', { name: 'Rainbow sheen at Front St' }).waitFor();
  await board.waitForFunction('tones > 0');
  await press(board, 'Copy summary');
  expect(await board.evaluate('navigator.clipboard.readText()')).toMatch(
    /oil spill 2026-1001\nWhere: Front St/,
  );

  // What is being typed survives another department's answer.
  const health = board.locator('.department', { hasText: 'Health' });
  await health.getByText('Reached by radio').click();
  await board.getByLabel('Who in Health?').fill('The health ');
  await world.jump('40s');
  await (await world.phones.calls[0].answer()).press('1');
  await board.getByText('Duty chief, on the call, after 40 s').waitFor();
  await world.jump('2m');
  await board.getByText('No answer for 2 min').first().waitFor();
  await board.keyboard.press('End');
  await board.keyboard.type('agent\n');
  await board.getByText(/The health agent .* by radio/).waitFor();
  await press(board, 'Acknowledge for Police');
  const foreman = await open();
  await foreman.goto(world.receivers.at('dpw')[0].acknowledgeUrl);
  await press(foreman, 'Acknowledge');
  await board.locator('[data-alarm]').waitFor({ state: 'detached' });
  await board.locator('#silence').waitFor({ state: 'hidden' });

  await world.jump('2026-11-27T08:05:00-05:00');
  const dpw = await desk('dpw', '/staff');
  await dpw.getByRole('link', { name: '2026-1001' }).click();
  await dpw.getByRole('link', { name: 'See all the facts' }).click();
  await dpw.getByRole('link', { name: 'Change material' }).click();
  await dpw.getByLabel('The right value').fill('heating oil');
  await press(dpw, 'Save the change');
  await expectFitForEveryone(dpw, 'correction-refused');
  await dpw.getByLabel('Why?').fill('Traced to a basement tank');
  await press(dpw, 'Save the change');

  await dpw.getByRole('link', { name: 'Finding', exact: true }).click();
  await dpw.getByText('Record a finding').click();
  await dpw.getByLabel('Illicit discharge').check();
  await dpw.getByLabel('What it rests on').fill('Oil in the catch basin');
  await press(dpw, 'Save the finding');
  await dpw.getByRole('link', { name: 'due by Tuesday, January 26, 2027' }).waitFor();
  await dpw.getByRole('link', { name: 'Back to the overview' }).click();
  await dpw.getByText('Close it', { exact: true }).click();
  await dpw.getByLabel('How did it end?').fill('The tank was pumped out.');
  await press(dpw, 'Close the case');
  expect(await dpw.locator('h1').textContent()).toBe('Heating oil at Front St at Grape St');

  await resident.reload();
  await resident.getByText('The tank was pumped out.').waitFor();
});

test('a spill that slides under the pointer is not acknowledged by a click meant for another', async () => {
  await world.report();
  const board = await desk('dispatcher', '/staff/board');
  await board.getByText('Live at').waitFor();
  await board.clock.setFixedTime(new Date());
  const newer = await world.jump('1s').then(() => world.report({ material: 'chlorine' }));
  await board.getByRole('heading', { name: 'Chlorine' }).waitFor();
  await press(board, 'Acknowledge for Fire');
  await board.getByText('The board had just moved').waitFor();
  expect((await world.statuses(newer)).fire).toBe('pending');
});

test('the board says loudly when it has lost contact, and recovers by itself', async () => {
  const board = await desk('dispatcher', '/staff/board');
  await board.getByText('Live at').click();
  await board.clock.install();
  await board.reload();
  await board.getByText('Live at').click();
  const { port } = new URL(world.url);
  await world.stop();

  await board.clock.fastForward(11_000);
  await board.getByText('NO CONTACT WITH SPILLWAY').waitFor();
  await board.waitForFunction('tones > 0');
  await expectFitForEveryone(board, 'board-lost');

  await world.start({ PORT: port });
  await world.report();
  await board.clock.fastForward(6000);
  await board.getByRole('heading', { name: 'Diesel at Front St' }).waitFor();
  await board.locator('#lost').waitFor({ state: 'hidden' });
});

test('a dispatcher takes a back-dated call with the keyboard alone', async () => {
  await world.loadContacts();
  const page = await desk('dispatcher', '/staff/notice');
  await page.locator('[name=location]:focus').waitFor();
  for (const typed of [
    '12 Front St',
    'diesel',
    '30 gal',
    '4135550177',
    'n',
    'y',
    'y',
    'r',
    '',
    '',
    '',
    'c',
    '',
    '',
  ]) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('11242026');
  // The first Tab stops at the date's own calendar button.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('0430P');
  await page.keyboard.press('Enter');
  await page.waitForURL(/board/);
  const spill = await world.spill({ reference: '2026-1001' });
  expect(spill).toMatchObject({
    channel: 'phone',
    receivedAt: '2026-11-24T21:30:00.000Z',
    stillFlowing: true,
  });
  expect(await world.duties(spill)).toContainEqual(['confirm-in-writing', '2026-11-30', 'open']);
});

test('every staff page is fit for everyone, and calls on no other site', async () => {
  await perform(world.app, 'demo', undefined);
  const [{ id }] = await world.sql('SELECT id FROM parties');
  const page = await desk('admin', '/staff');
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const pages = {
    today: '',
    board: '/board',
    notice: '/notice',
    spills: '/spills',
    map: '/spills?view=map',
    spill: '/spills/2026-1001',
    parties: '/parties',
    party: `/parties/${id}`,
    planned: '/planned',
  };
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(`${world.url}/staff${path}`);
    await expectFitForEveryone(page, name);
    if (name === 'map') expect(await page.locator('.pin').count()).toBe(12);
    if (name === 'board' || !(await page.locator('details').count())) continue;
    await page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))");
    await expectFitForEveryone(page, `${name}-open`);
  }
  expect([...origins]).toEqual([world.url]);
});
