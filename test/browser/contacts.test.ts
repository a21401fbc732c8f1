import { expect, test } from '@jest/globals';
import { expectFitForEveryone, signIn, useBrowser } from '../support/browser.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const open = useBrowser();
const DISPATCH = { name: 'Fire dispatch', voice: '413-555-0101', email: 'gone@example.org' };
const CHIEF = { name: 'Duty chief', sms: '413-555-0102', hours: 'nights' };
const AGENT = { name: 'Health agent', sms: '413-555-0105', hours: 'business' };

async function visit(options = {}) {
  const page = await open(options);
  await signIn(page, world, 'dpw', ['chicopee']);
  await page.goto(`${world.url}/staff/contacts`);
  return page;
}
const follow = (page, name) => page.getByRole('link', { name }).click();
const press = (page, name) => page.getByRole('button', { name }).click();

test('with scripts off, a clerk sets a town up and takes it live', async () => {
  const page = await visit({ javaScriptEnabled: false });
  for (const department of ['Fire', 'Police', 'DPW', 'Health']) {
    expect(await page.getByRole('button', { name: 'Go live' }).count()).toBe(0);
    await follow(page, `Add a contact to ${department} step 1`);
    await page.getByLabel('Name', { exact: true }).fill(`${department} desk`);
    await page.getByLabel('E-mail address').fill(`${department}@example.org`);
    await press(page, 'Add contact');
  }
  await page.getByText('Change the hotline or drills').click();
  await page.getByLabel('Drills', { exact: true }).selectOption('Every month');
  await press(page, 'Save hotline and drills');
  await page.getByLabel('real alerts').check();
  await press(page, 'Go live');
  expect(await page.innerText('main')).toMatch(
    /contacts Live.*first Monday of each month at 10:00 AM/s,
  );
  await world.report();
  expect(world.mail.received).toHaveLength(4);
});

test('the second of two editors is told, keeps what was typed, and can then save', async () => {
  await world.loadContacts({ fire: [step('2m', DISPATCH)] });
  const [first, second] = [await visit(), await visit()];
  for (const page of [first, second]) await follow(page, 'Fire dispatch');
  await first.getByLabel('Number to call').fill('413-555-0111');
  await press(first, 'Save contact');
  await second.getByLabel('Number to text').fill('413-555-0122');
  await press(second, 'Save contact');
  expect(await second.innerText('main')).toMatch(/Someone else changed.*Call: \(413\) 555-0111/s);
  expect(await second.getByLabel('Number to text').inputValue()).toBe('413-555-0122');
  await press(second, 'Save contact');
  expect(await second.innerText('main')).toContain('Text: (413) 555-0122');
});

test('time off, a test and the fortnight are shown in words, and every page is fit for everyone', async () => {
  const page = await visit();
  await expectFitForEveryone(page, 'contacts-draft');
  await world.loadContacts({
    fire: [step('2m', DISPATCH), step('5m', CHIEF)],
    health: [step('10m', AGENT)],
  });
  await page.reload();
  await follow(page, 'Fire dispatch');
  world.mail.plan(DISPATCH.email, 550);
  await press(page, 'Send a test now');
  await world.settle();
  await follow(page, 'Check again');
  expect(await page.innerText('main')).toMatch(/Not working.*Phone call: sent.*E-mail: FAILED/s);

  await page.getByText('Add dates off or covering').click();
  await page.getByLabel('First day').fill('2026-12-01');
  await page.getByLabel('Starting at').fill('12:30');
  await press(page, 'Add dates');
  expect(await page.getByRole('alert').innerText()).toContain('The end needs a date');
  await expectFitForEveryone(page, 'contacts-person');
  await page.getByLabel('Last day').fill('2026-12-02');
  await press(page, 'Add dates');
  await follow(page, 'Back to');
  expect(await page.innerText('main')).toContain('until the end of Wednesday, December 2, 2026');
  await expectFitForEveryone(page, 'contacts');

  await follow(page, 'See the next 14 days');
  const fire = () => page.getByRole('region', { name: 'Fire Department' }).innerText();
  expect(await fire()).toMatch(/December 1\s+Nobody 12:30 PM to 4:00 PM.*December 3\s+Covered/s);
  await expectFitForEveryone(page, 'contacts-fortnight');

  await follow(page, 'Back to');
  await follow(page, 'Fire dispatch');
  await press(page, 'Remove these dates');
  await page.goto(`${world.url}/staff/contacts/chicopee/fortnight`);
  expect(await fire()).toContain('Covered at every hour');
});
