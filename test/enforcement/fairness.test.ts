import { expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';
import { addParty, morning, plainCase } from './support.js';

const world = useWorld();

async function billed(town) {
  const it = await plainCase(world, town);
  await it.step('cost', null, { detail: 'abatement', text: 'Vacuum truck', amount: '10,000' });
  const bill = await it.issue('cost-notice');
  await it.step('sent', bill, { detail: 'certified-mail' });
  await it.step('sent', bill, { detail: 'hand' });
  await morning(world, '2027-06-01');
  return { ...it, bill };
}

test('a lien is only on the owner who was notified, and its basis cannot change under it', async () => {
  const it = await billed('chicopee');
  await it.post(
    '',
    { ownerId: await addParty(world, 'chicopee', 'Never Notified') },
    refused(409, 'notified to this owner'),
  );
  await it.issue('lien');
  await it.step(
    'protested',
    it.bill,
    { day: '2026-12-01' },
    refused(409, 'The lien rests on this'),
  );
  const { id } = (await it.read()).steps.find(({ kind }) => kind === 'received');
  await it.post(
    `/steps/${id}/reverse`,
    { reason: 'Wrong' },
    refused(409, 'The lien rests on this'),
  );
});

test('a back-dated payment cannot pay interest that it would itself have stopped', async () => {
  const it = await billed('amesbury');
  await it.step('paid', it.bill, { amount: '1' });
  await it.step(
    'paid',
    it.bill,
    { amount: '10,500', day: '2026-12-15' },
    refused(400, { amount: '$501.00 more than is owed' }),
  );
  await it.step('paid', it.bill, { amount: '9,999', day: '2026-12-15' });
});

test('nobody is ticketed under an order that they never got, or before it asks anything', async () => {
  const it = await plainCase(world, 'amesbury');
  const ownerId = await addParty(world, 'amesbury', 'The Owner');
  await it.post('', { ownerId });
  const abate = await it.issue('abatement-order', { deadline: '2026-11-26' });
  await it.step('sent', abate, { detail: 'hand', partyId: ownerId });
  const later = await it.issue('administrative-order', { milestones: '2027-03-01: Cap the pipe' });
  await it.step('sent', later, { detail: 'hand' });
  await morning(world, '2026-12-01');
  const refusal = async ({ id }) =>
    (await it.issue('ticket', { from: '2026-12-01', orderId: id }, 400)).detail;
  expect(await refusal(abate)).toMatch(/before Acme Paving received/);
  expect(await refusal(later)).toMatch(/until Monday, March 1/);
});

test('an order that a hearing modifies stops running as it was issued', async () => {
  const it = await plainCase(world, 'amesbury');
  const order = await it.issue('administrative-order', { deadline: '2026-12-05' });
  await it.step('sent', order, { detail: 'hand' });
  for (const kind of ['requested', 'scheduled', 'started', 'concluded'])
    await it.step(`hearing-${kind}`, order, { day: '2026-11-25' });
  await it.step('hearing-decided', order, { detail: 'modified', text: 'Until March' });
  await morning(world, '2026-12-20');
  expect(await it.clock('comply-with-order')).toEqual(['2026-12-05 withdrawn']);
  await it.issue(
    'ticket',
    { from: '2026-12-20', orderId: order.id },
    refused(400, { orderId: 'A hearing modified it' }),
  );
});

test('a termination waits for the time to be heard, and bars reinstatement until it is settled', async () => {
  const it = await plainCase(world);
  const notice = await it.issue('termination');
  await it.step('sent', notice, { detail: 'hand' });
  await it.step('terminated', notice, {}, refused(409, 'may ask for a hearing until'));
  await it.issue('reinstatement', {}, refused(409, 'A termination is pending'));
  await morning(world, '2026-12-03');
  await it.step('terminated', notice);
  await it.issue('reinstatement');
});

test('a draft follows a correction to the case', async () => {
  const it = await plainCase(world);
  const { id } = await it.post('/instruments', { kind: 'notice-of-violation' });
  await it.post('', { property: '99 Other St' });
  expect(await it.pdf(await it.sign(id))).toContain('99 Other St');
});
