import { expect, test } from '@jest/globals';
import { Drills } from '../../src/alerts/drills/drills.service.js';
import { expectFitForEveryone, useBrowser } from '../support/browser.js';
import { useWorld } from '../support/world.js';

const open = useBrowser();
const world = useWorld();

test('a newcomer with no Twilio account calls the hotline, and answers the alert by text', async () => {
  await world.start({ TWILIO_ACCOUNT_SID: '', TWILIO_AUTH_TOKEN: '', TWILIO_FROM: '' });
  const page = await open();
  const last = () => page.locator('.transcript li').last().textContent();
  await page.goto(`${world.url}/practice`);
  await page.getByRole('link', { name: 'try the hotline' }).click();
  await page.getByRole('button', { name: 'Call the hotline' }).click();
  for (const words of ['diesel', 'Front Street', '30', 'no', '1', '', 'no', '1']) {
    if (words === '30') await expectFitForEveryone(page, 'hotline-call');
    await page.getByLabel('Your answer').fill(words);
    await page.getByRole('button', { name: 'Answer' }).click();
  }
  expect(await last()).toMatch(/Your reference is 2 0 2 6, 1 0 0 1/);

  await page.getByLabel('Dispatch').check();
  await page.getByLabel('A text').fill('ACK 1001');
  await page.getByRole('button', { name: 'Send the text' }).click();
  expect(await last()).toMatch(/Acknowledged 1001/);
  await expectFitForEveryone(page, 'hotline-text');
});

test('a contact acknowledges a drill from its link', async () => {
  await world.loadContacts();
  const reference = await world.app.get(Drills).start('chicopee', 60_000);
  await world.settle();
  const page = await open();
  await page.goto(world.receivers.at('fire')[0].acknowledgeUrl);
  await expectFitForEveryone(page, 'drill');
  await page.getByRole('button', { name: 'Acknowledge the drill' }).click();
  expect((await world.app.get(Drills).result(reference)).text).toContain('answered by link');
});
