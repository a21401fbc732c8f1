import { expect, test } from '@jest/globals';
import { openCase } from '../enforcement/support.js';
import { refused } from '../support/refusal.js';
import { filled, routesOf } from '../support/routes.js';
import { useWorld } from '../support/world.js';
import { outsiderIsRefused } from './outsider.js';

const world = useWorld();
const MARK = 'Zyzzyva';

async function chicopeeRecords() {
  await world.loadContacts({ fire: [{ contacts: [{ name: MARK, sms: '+14135550101' }] }] });
  await world.loadContacts({}, { town: 'amesbury', hotline: '978-555-0100' });
  const spill = await world.report({
    location: MARK,
    channel: 'phone',
    reporter: { role: 'responsible' },
  });
  await world.act(spill, 'party', { name: MARK, kind: 'commercial' });
  await world
    .staff('post', `/api/v1/spills/${spill.reference}/files`)
    .attach('files', Buffer.from(`%PDF-1.4 ${MARK}`), 'a.pdf');
  await world.staff('post', '/api/v1/planned-discharges').send({
    town: 'chicopee',
    kind: 'npdes',
    who: MARK,
    location: 'Elm St',
    startsOn: '2026-11-25',
  });
  const partyId = (await world.sql('SELECT id FROM parties'))[0].id;
  const enforcement = await openCase(world, {
    spill: spill.reference,
    ownerId: partyId,
    description: MARK,
  });
  const notice = await enforcement.post('/instruments', { kind: 'notice-of-violation' });
  const first = async (table) => (await world.sql(`SELECT id FROM ${table}`))[0].id;
  return {
    town: 'chicopee',
    reference: spill.reference,
    party: partyId,
    violation: enforcement.reference,
    instrument: notice.id,
    file: await first('attachments'),
    planned: await first('planned_discharges'),
  };
}

test("on every route, one town's staff see nothing of another's", async () => {
  const ids = await chicopeeRecords();
  const outsider = await world.tokenFor('admin', ['amesbury']);
  const closed = routesOf(world.app).filter(
    ({ access, path }) => access !== 'public' && !path.endsWith('/events'),
  );
  const pagesShowingMark = async (token) => {
    const paths = [];
    for (const { path } of closed.filter(({ method }) => method === 'get')) {
      for (const query of [
        '',
        `?town=chicopee&fact=material&party=${ids.party}`,
        '?fact=material',
      ]) {
        const { text, body } = await world.staff('get', filled(path, ids) + query, token).buffer();
        if (String(text ?? body).includes(MARK)) paths.push(path);
      }
    }
    return new Set(paths);
  };

  expect(await pagesShowingMark(outsider)).toEqual(new Set());
  expect((await pagesShowingMark(world.token)).size).toBeGreaterThan(10);
});

/** `actions/every-route.test.ts` tries each of the other POST routes as an outsider, in its story. */
const IN_NO_STORY = {
  '/api/v1/notices': { town: 'chicopee', location: 'Elm St', material: 'oil', channel: 'phone' },
  '/api/v1/listed-sites': { town: 'chicopee', phone: '413 555 0177' },
  '/api/v1/towns/:town/estimates/interest': {
    principalCents: 900,
    dueDate: '2026-01-05',
    asOf: '2026-11-02',
  },
  '/api/v1/towns/:town/estimates/tickets': { from: '2026-11-02', to: '2026-11-03' },
  '/api/v1/towns/:town/locate': { text: 'Elm St' },
  '/api/v1/towns/:town/places': { text: 'Elm St' },
};

test("one town's staff are refused another's on the POST routes that are in no story", async () => {
  const isRefused = await outsiderIsRefused(world);
  const routes = routesOf(world.app).filter(
    ({ method, access, isRepeatable }) => method === 'post' && access !== 'public' && isRepeatable,
  );
  expect(routes.map(({ path }) => path).sort()).toEqual(Object.keys(IN_NO_STORY).sort());
  for (const [route, body] of Object.entries(IN_NO_STORY)) {
    const path = filled(route, { town: 'chicopee' });
    await isRefused({ route, path, body });
    const { status } = await world.staff('post', path).send(body);
    expect([route, status < 300]).toEqual([route, true]);
  }
});

test("a town's own case cannot be made from another town's party or spill", async () => {
  const { reference, party } = await chicopeeRecords();
  const token = await world.tokenFor('admin', ['amesbury']);
  const post = (path, fields) =>
    world.staff('post', `/api/v1/${path}`, token).send({ town: 'amesbury', ...fields });
  const facts = { description: 'Washout', property: '12 Front St', happenedOn: '2026-11-02' };
  const { body: own } = await post('parties', { name: 'Acme', kind: 'commercial' }).expect(201);
  for (const [path, fields, field] of [
    ['enforcement', facts, 'violatorIds'],
    ['enforcement', { ...facts, violatorIds: own.id }, 'ownerId'],
    ['permits', { project: 'Warehouse', address: '40 Mill St' }, 'applicantId'],
    [`parties/${own.id}/merge`, {}, 'into'],
  ]) {
    const refusal = refused(400, { [field]: "this town's parties" });
    await post(path, { ...fields, [field]: party }).expect(refusal);
  }
  await post('enforcement', { ...facts, spill: reference }).expect(refused(404, 'No spill has'));
});

test("a spill cannot be linked to, or blamed on, another town's records", async () => {
  const { reference, party } = await chicopeeRecords();
  const own = await world.report({ town: 'amesbury' });
  await world.act(own, 'link', { other: reference }, refused(404, 'No spill has'));
  await world.act(
    own,
    'party',
    { partyId: party },
    refused(400, { partyId: "this town's parties" }),
  );
});

test("a town's contacts, where Setup opens, lead to the rest of that section", async () => {
  expect(await world.read('/staff/contacts/chicopee')).toContain(
    'Map layers Gaps in the drain map Old spill logs Accounts',
  );
});
