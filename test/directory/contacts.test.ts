import { expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { ContactsLoader } from '../../src/town/directory/contacts-loader.service.js';
import { Directory } from '../../src/town/directory/directory.service.js';
import { YamlFile } from '../../src/platform/files/yaml-file.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const FILE = `town: chicopee
agencies:
  fire:
    - wait: 2m
      contacts:
        - { name: Dispatch, voice: "+14135550101" }
  police: &desk
    - contacts: [{ name: Desk, email: desk@example.org }]
  dpw: *desk
  health: *desk
`;
const load = async (text) => world.app.get(ContactsLoader).load(new YamlFile('town.yaml', text));
const roster = () => world.app.get(Directory).findRoster('chicopee');

test.each([
  ['"+14135550101"', '+14135550101'],
  ['"+14135550101"', '"(413) 555-0101"'],
  ['"+14135550101"', '413.555.0101'],
  ['2m', '120s'],
  ['2m', '2 Minutes'],
  ['chicopee', 'Chicopee'],
  ['fire:', 'Fire:'],
  ['\n', '\r\n'],
])('a file with %j typed as %j loads the same', async (clean, typed) => {
  await load(FILE);
  const expected = await roster();
  await load(FILE.replaceAll(clean, typed));
  expect(await roster()).toEqual(expected);
});

test.each([
  ['"+14135550101"', '911', /town\.yaml:6: .*voice: .*never 911/],
  ['"+14135550101"', '"+1911"', /:6: .*never 911/],
  ['"+14135550101"', '555-0101', /:6: .*ten-digit/],
  ['"+14135550101"', '413-555-0101 x12', /:6: .*no extension/],
  ['"+14135550101"', '413-555-0100', /is Spillway's own number/],
  ['voice', 'phone', /:6: .*phone: is not a known key/],
  ['2m', '2', /:4: .*wait: .*like 2m/],
  ['desk@example.org', '"a@example.org, b@example.org"', /:8: .*one e-mail address/],
  ['chicopee', 'atlantis', /:1: town: .*Known: amesbury, chicopee/],
  ['health:', 'helth:', /:10: agencies\.helth/],
  ['  health: *desk\n', '', /Board of Health could not be reached: it has no contacts/],
])('a file with %j typed as %j is refused by line', async (clean, typed, message) => {
  await expect(load(FILE.replace(clean, typed))).rejects.toThrow(message);
  expect(await roster()).toBeNull();
});

test('a department that the settings give no way of reaching refuses the file', async () => {
  await world.start({ TWILIO_ACCOUNT_SID: '', TWILIO_FROM: '' });
  await expect(load(FILE)).rejects.toThrow(/:3: .*Fire Department.*set TWILIO_ACCOUNT_SID/);
});

test('settings that later lose a channel warn at start-up, and the ladder goes round it', async () => {
  const contact = world.receivers.contact('fire');
  await world.loadContacts({
    fire: [step('1h', { name: 'Desk', email: 'desk@example.org' }), step('1h', contact)],
  });
  const { warnings } = await world.start({ SMTP_URL: '' });
  expect(warnings.join()).toMatch(/Desk cannot get email until SMTP_URL is set/);
  await world.report();
  expect(world.receivers.at('fire')).toHaveLength(1);
});

test('a generated secret is printed, signs the webhook and survives the next load', async () => {
  const printed = await world.loadContacts();
  const [secret] = /whsec_\S+/.exec(printed.find((line) => line.includes('fire system')));
  await world.loadContacts();
  world.clock.time = new Date();
  await world.report();
  const { raw, headers } = world.receivers.received.find(({ name }) => name === 'fire');
  expect(new Webhook(secret).verify(raw, headers)).toMatchObject({ agency: 'fire' });
});
