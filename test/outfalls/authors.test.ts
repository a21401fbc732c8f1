import { beforeEach, expect, test } from '@jest/globals';
import { join, signInAs } from '../accounts/people.js';
import { importNeighborhood } from '../maps/neighborhood.js';
import { useQuickPasswords } from '../support/passwords.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
useQuickPasswords();
const SCREENINGS = '/api/v1/towns/chicopee/outfalls/OF-3/screenings';
const person = (name) => join(world, { name, email: `${name}@example.org`, role: 'dpw' });
const idOf = async (name) =>
  (await world.sql('SELECT id FROM accounts WHERE name = $1', [name]))[0].id;

/** Ann has used it, Bob is signed in on it, and Cy has only ever used another. */
let tablet;

beforeEach(async () => {
  await world.loadContacts();
  await importNeighborhood(world, ['outfall']);
  tablet = (await person('Ann')).browser;
  for (const name of ['Bob', 'Cy']) await person(name);
  await signInAs(tablet, 'Bob@example.org').expect(303);
});

test('an entry names its sender, and only such others as have signed in on that device', async () => {
  const [ann, bob, cy] = [await idOf('Ann'), await idOf('Bob'), await idOf('Cy')];
  for (const [authors, enteredBy] of [
    [undefined, 'Bob'],
    [[bob], 'Bob'],
    [[ann], 'Ann (sent by Bob)'],
    [[ann, bob], 'Ann and Bob (sent by Bob)'],
    [[cy], 'Someone unknown (sent by Bob)'],
    [['nobody', 'Ann'], 'Someone unknown (sent by Bob)'],
  ]) {
    const { body } = await tablet.post(SCREENINGS).send({ flowing: false, authors }).expect(201);
    const stored = await world.sql('SELECT entered_by FROM screenings WHERE id = $1', [body.id]);
    expect(stored).toEqual([{ entered_by: enteredBy }]);
  }
});

test('the case that a screening opens, and a visit to it, name the same people', async () => {
  const authors = [await idOf('Ann')];
  const sewage = { flowing: true, sewageSeen: true, authors };
  const { spill } = (await tablet.post(SCREENINGS).send(sewage).expect(201)).body;
  const visit = { kind: 'visit', text: 'Gray water', authors };
  await tablet.post(`/api/v1/spills/${spill}/entries`).send(visit).expect(201);
  const page = await world.read(`/staff/spills/${spill}/all`);
  expect(page).toContain('Ann (sent by Bob) screened outfall OF-3');
  expect(page).toContain('Ann (sent by Bob) logged a site visit');
});
