import { expect, test } from '@jest/globals';
import { expectFitForEveryone, useBrowser } from '../support/browser.js';
import { useWorld } from '../support/world.js';

const open = useBrowser();
const world = useWorld();
const send = (page) => page.getByRole('button', { name: 'Send the report' }).first().click();

test('a stranger reports from a phone with scripts off, in three steps', async () => {
  await world.loadContacts();
  const page = await open({ javaScriptEnabled: false });
  await page.goto(world.url);
  expect(await page.locator('main a').first().getAttribute('href')).toBe('tel:911');

  await page.getByLabel('Where is it?').fill('Front St at Grape St');
  await page.getByLabel('Fuel or oil').check();
  await send(page);

  expect(await page.locator('h1').textContent()).toBe('We have your report');
  await world.settle();
  expect(world.receivers.received).toHaveLength(4);
});

test('a refused form keeps what was typed, and points at what is missing', async () => {
  const page = await open();
  await page.goto(`${world.url}/report?town=amesbury`);
  await expectFitForEveryone(page, 'form');
  await page.getByLabel('What happened?').fill('Saddle tank split');
  await send(page);

  await page.getByRole('link', { name: 'Say where the spill is.' }).click();
  await expectFitForEveryone(page, 'form-refused');
  await page.keyboard.type('Main St');
  await page.keyboard.press('Enter');
  await page.waitForURL(/receipt/);
  expect(await page.locator('body').textContent()).toMatch(/Amesbury[^]*Main St[^]*Saddle tank/);
});

test('the link acknowledges only when its button is pressed, and the receipt follows', async () => {
  await world.loadContacts();
  const spill = await world.report({
    quantity: 'about 30 gallons',
    description: 'Saddle tank split, running to the drain',
    stillFlowing: true,
    reachedDrain: true,
    channel: 'phone',
    reporter: { role: 'responsible', phone: '4135550177' },
    facility: { kind: 'commercial' },
  });
  const receipt = await open();
  await receipt.clock.install();
  await receipt.goto(spill.receiptUrl);

  const page = await open();
  await page.goto(world.receivers.at('fire')[0].acknowledgeUrl);
  await expectFitForEveryone(page, 'alert');
  expect((await world.statuses(spill)).fire).toBe('delivered');
  await page.getByLabel('Your name').fill('Lt. Ortiz');
  await page.getByRole('button', { name: 'Acknowledge' }).click();
  await expectFitForEveryone(page, 'alert-acknowledged');

  await receipt.clock.fastForward(5000);
  await receipt.getByText('Acknowledged').waitFor();
  await expectFitForEveryone(receipt, 'receipt');
});

test('a newcomer answers a practice report from the inbox', async () => {
  const spill = await world.report();
  const page = await open();
  await page.goto(spill.receiptUrl);
  await expectFitForEveryone(page, 'receipt-practice');
  await page.getByRole('link', { name: 'practice inbox' }).click();
  await expectFitForEveryone(page, 'practice');
  await page.getByRole('link', { name: 'Answer as Police' }).click();
  await page.getByRole('button', { name: 'Acknowledge' }).click();
  await page.getByRole('heading', { name: 'Acknowledged' }).waitFor();
  expect((await world.statuses(spill)).police).toBe('acknowledged');
});

test('the API docs load with nothing from another site', async () => {
  const page = await open();
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${world.url}/api/docs`);
  await page.getByText('Takes a report and alerts the departments').waitFor();
  origins.delete('null');
  expect([...origins]).toEqual([world.url]);
});
