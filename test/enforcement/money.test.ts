import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addDays } from '../../src/platform/calendar/dates.js';
import { computeBalance } from '../../src/follow-up/enforcement/money/interest.js';
import { ticketFor } from '../../src/follow-up/enforcement/money/tickets.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';

const rules = Rulebook.load().get('chicopee').enforcement;

describe('through the API', () => {
  const world = useWorld();
  const estimate = (town, what, question) =>
    world.staff('post', `/api/v1/towns/${town}/estimates/${what}`).send(question);

  test.each([
    [{ from: '2027-03-01', to: '2027-03-04', priorOffenses: 0 }, 4, 90_000],
    [{ from: '2027-03-01', to: '2027-03-01', priorOffenses: 1 }, 1, 20_000],
    [{ from: '2027-03-13T23:50:00-05:00', to: '2027-03-14T05:10:00Z' }, 2, 30_000],
  ])(
    'tickets for %j are %i offenses, and at most %i cents',
    async (question, offenses, maximumCents) => {
      expect((await estimate('chicopee', 'tickets', question).expect(200)).body).toMatchObject({
        offenses,
        maximumCents,
      });
    },
  );

  test.each([
    ['chicopee', '2027-04-18', 28_000],
    ['amesbury', '2027-04-18', 39_890],
    ['chicopee', '2027-02-04', 0],
    ['chicopee', '2027-02-05', 384],
    ['amesbury', '2026-01-01', 0],
  ])(
    'in %s, $10,000 due on January 4 has borne by %s interest of %i cents',
    async (town, asOf, interestCents) => {
      const question = { principalCents: 1_000_000, dueDate: '2027-01-04', asOf };
      expect((await estimate(town, 'interest', question).expect(200)).body).toMatchObject({
        interestCents,
      });
    },
  );

  test.each([
    ['tickets', 'to', { from: '2027-03-04', to: '2027-03-01' }, 'before the first day'],
    [
      'tickets',
      'priorOffenses',
      { from: '2027-03-01', to: '2027-03-01', priorOffenses: -1 },
      'a number from 0',
    ],
    [
      'interest',
      'principalCents',
      { principalCents: 10.5, dueDate: '2027-01-04', asOf: '2027-04-18' },
      'a whole number',
    ],
    [
      'interest',
      'asOf',
      { principalCents: 100, dueDate: '2027-01-04', asOf: '2027-02-30' },
      'not a real date',
    ],
  ])('an estimate of %s with a bad %s is refused by name', async (what, field, question, words) => {
    await estimate('chicopee', what, question).expect(refused(400, { [field]: words }));
  });
});

test('one ticket for many days costs the same as a ticket for each', () => {
  const property = fc.property(fc.nat(40), fc.nat(6), (more, prior) => {
    const each = Array.from(
      { length: more + 1 },
      (_, day) => [10_000, 20_000][prior + day] ?? 30_000,
    );
    const { maximumCents } = ticketFor(
      rules.tickets,
      '2027-03-01',
      addDays('2027-03-01', more),
      prior,
    );
    expect(maximumCents).toBe(each.reduce((sum, cents) => sum + cents));
  });
  fc.assert(property, { seed: 21 });
});

test('whatever is paid and when, no cent is lost, and paying the balance ends it for good', () => {
  const payments = fc.array(fc.tuple(fc.nat(200), fc.integer({ min: 1, max: 20_000 })), {
    maxLength: 4,
  });
  const property = fc.property(
    fc.integer({ min: 100_000, max: 1e9 }),
    payments,
    (principalCents, gaps) => {
      let day = '2027-01-01';
      const paid = gaps.map(([gap, cents]) => ({ day: (day = addDays(day, gap)), cents }));
      const account = (all, asOf) =>
        computeBalance(
          { principalCents, dueDate: '2027-01-04', payments: all },
          asOf,
          rules.interest,
        );
      const { interestCents, paidCents, balanceCents } = account(paid, '2030-01-01');
      expect(balanceCents).toBe(principalCents + interestCents - paidCents);
      const cleared = account([...paid, { day: '2030-01-01', cents: balanceCents }], '2040-01-01');
      expect(cleared).toMatchObject({ balanceCents: 0, interestCents, paidOn: '2030-01-01' });
    },
  );
  fc.assert(property, { seed: 57, numRuns: 60 });
});
