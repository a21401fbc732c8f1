import { expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';
import { addParty, morning, openCase, plainCase } from './support.js';

const world = useWorld();
const pageOf = (it, part = '') => world.read(`/staff/enforcement/${it.reference}/${part}`);
const COST = { detail: 'abatement', text: 'Vacuum truck', amount: '10,000' };

async function sentToTwo(town) {
  const it = await plainCase(world, town);
  const partyId = await addParty(world, town, 'The Owner');
  await it.post('', { ownerId: partyId });
  await it.step('cost', null, COST);
  const notice = await it.issue('cost-notice');
  await it.step('sent', notice, { partyId: it.violator, detail: 'hand' });
  await it.step('sent', notice, { partyId, detail: 'certified-mail' });
  await morning(world, '2026-12-02');
  return { it, notice, partyId };
}

test.each([
  ['chicopee', 28_000],
  ['amesbury', 39_890],
])('unclaimed mail leads to a due date, interest and a lien in %s', async (town, interestCents) => {
  const { it, notice, partyId } = await sentToTwo(town);
  const unclaimed = (status) =>
    it.step('received', notice, { partyId, detail: 'unclaimed' }, status);
  await unclaimed(refused(409, 'First record that it was sent by mail'));
  await it.step('sent', notice, { partyId, detail: 'mail' });
  await unclaimed(refused(409, 'on or after Saturday, December 5'));
  await morning(world, '2027-04-18');
  await unclaimed();

  expect((await it.read()).debt).toMatchObject({ dueDate: '2027-01-04', interestCents });
  const reading = /Saturday, December 5, 2026.{1,90}Unclaimed mail is sent again/;
  expect(await pageOf(it, 'costs')).toMatch(reading);
  expect(await pageOf(it, notice.id)).toMatch(reading);
  expect((await it.issue('lien')).cents).toBe(1_000_000 + interestCents);
});

test('refused mail counts from the refusal, and can be struck out and put back', async () => {
  const { it, notice, partyId } = await sentToTwo('chicopee');
  await it.step(
    'received',
    notice,
    { partyId, detail: 'lost' },
    refused(400, { detail: 'refused' }),
  );
  const { id } = await it.step('received', notice, {
    partyId,
    detail: 'refused',
    day: '2026-11-30',
  });
  await it.post(`/steps/${id}/reverse`, { reason: 'A mistake' });
  expect((await it.read()).debt.dueDate).toBeUndefined();
  await it.post(`/steps/${id}/restore`, { reason: 'It was right' });
  expect((await it.read()).debt.dueDate).toBe('2026-12-30');
  expect(await pageOf(it, 'history')).toMatch(
    /no longer applied.*put back.*applied again, with its date of Wednesday, December 30/,
  );
});

test('the one recipient who has not yet had a paper is already chosen', async () => {
  const { it, notice, partyId } = await sentToTwo('chicopee');
  const { text } = await world
    .staff('get', `/staff/enforcement/${it.reference}/${notice.id}`)
    .accept('html')
    .expect(200);
  expect(text).toContain(`<option value="${partyId}" selected>`);
  expect(text).not.toContain(`<option value="${it.violator}" selected>`);
});

test.each([
  ['chicopee', 'abatement-order'],
  ['amesbury', 'abatement-order'],
  ['amesbury', 'administrative-order'],
])(
  '%s closes a case once it has done the work of an ignored %s and been paid',
  async (town, kind) => {
    const it = await plainCase(world, town);
    await it.step('sent', await it.issue('notice-of-violation'), { detail: 'hand' });
    await it.step('sent', await it.issue(kind, { deadline: '2026-12-01' }), { detail: 'hand' });
    await morning(world, '2027-03-15');
    await it.post('/close', { reason: 'Done' }, refused(409, 'If the town did the work itself'));
    await it.step('cost', null, COST);
    await it.step('work-finished');
    const notice = await it.issue('cost-notice');
    await it.step('sent', notice, { detail: 'hand' });
    await it.post('/close', { reason: 'Done' }, refused(409, 'Money is owed'));
    await it.step('paid', notice, { amount: '10,000' });

    await it.post('/close', { reason: 'Abated and paid for' });
    expect(await it.clock('comply-with-order')).toEqual(['2026-12-01 withdrawn']);
    expect(await pageOf(it)).toContain('not complied with, and the town finished the work itself');
    expect(await world.read('/staff')).not.toContain(it.reference);
    if (town === 'chicopee')
      expect(await world.read('/staff/enforcement/noncompliance/chicopee')).toContain(
        'more than 90 days late',
      );
  },
);

test('a credit that comes after the notice and a payment bars a lien, and ends in a refund', async () => {
  const spill = await world.report();
  const log = (amount, credit) =>
    world.act(spill, 'entries', { kind: 'cost', text: 'Booms', amount, credit });
  const ownerId = await addParty(world, 'chicopee', 'Acme Freight');
  await world.act(spill, 'party', { partyId: ownerId });
  await log('1,000');
  const it = await openCase(world, {
    spill: spill.reference,
    description: 'Diesel',
    property: '12 Front St',
    ownerId,
  });
  const first = await it.issue('cost-notice');
  await it.step('sent', first, { detail: 'hand' });
  await morning(world, '2026-12-01');
  const payment = await it.step('paid', first, { amount: '900' });
  await morning(world, '2027-03-01');
  await log('300', true);

  expect(await pageOf(it)).toContain('Correct the notice of costs, which is $300.00 too high');
  await it.issue('lien', {}, refused(409, 'A credit has lowered the costs by $300.00'));
  await it.step('cost', null, COST, refused(409, 'Strike out its payments, withdraw that notice'));
  await it.post('/close', { reason: 'Done' }, refused(409, 'A credit has lowered'));
  await it.post(`/steps/${payment.id}/reverse`, { reason: 'Moved to the new notice' });
  await it.post(`/instruments/${first.id}/withdraw`, { reason: 'A credit' });
  const second = await it.issue('cost-notice');
  const paid = { amount: '900', day: '2026-12-01' };
  await it.step('paid', second, paid);
  await it.step('paid', second, paid, refused(400, { amount: 'more than is owed' }));
  expect((await it.read()).debt).toMatchObject({
    principalCents: 70_000,
    interestCents: 0,
    balanceCents: -20_000,
  });
});
