import { expect, test } from '@jest/globals';
import { expectFitForEveryone, useBrowser } from '../support/browser.js';
import { useWorld } from '../support/world.js';

const open = useBrowser();
const world = useWorld();

test('a facility manager goes from the receipt to a signed confirmation and record', async () => {
  await world.loadContacts();
  const spill = await world.report({
    channel: 'phone',
    quantity: 'about 30 gallons',
    reporter: { role: 'responsible' },
    facility: { kind: 'commercial' },
  });
  const page = await open();
  await page.goto(spill.receiptUrl);
  await page.getByRole('link', { name: 'Confirm in writing' }).click();
  await expectFitForEveryone(page, 'responsible');

  await page.getByLabel('Sign with your full name').fill('Łucja Żółć');
  await page.getByRole('button', { name: 'Sign and send' }).click();
  await page.getByRole('link', { name: 'Receipt (PDF)' }).waitFor();
  await page.getByLabel('The cleanup').fill('Absorbent, swept and drummed');
  await page.getByRole('button', { name: 'Sign and save the record' }).click();
  expect(await page.getByLabel('The cleanup').inputValue()).toBe('Absorbent, swept and drummed');
  await page.getByLabel('Steps to prevent').fill('A guard on the tank');
  await page.getByLabel('Sign the record').fill('Łucja Żółć');
  await page.getByRole('button', { name: 'Sign and save the record' }).click();

  await page.getByRole('link', { name: 'Print the record' }).waitFor();
  await expectFitForEveryone(page, 'responsible-done');
  expect(await world.duties(spill)).toContainEqual(['confirm-in-writing', '2026-12-01', 'met']);
});
