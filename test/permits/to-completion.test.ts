import { expect, test } from '@jest/globals';
import { fetchPdf } from '../support/pdf.js';
import { useWorld } from '../support/world.js';
import { apply, morning } from './support.js';

const world = useWorld();
const pdfOf = (it, step, name) => fetchPdf(world.staff('get', `${it.api}/steps/${step}/pdf`), name);

test('a project goes from application to completion in Chicopee', async () => {
  const it = await apply(world, 'chicopee');
  await it.step('discharge.planned', { until: '2027-01-15' });
  expect(await it.clock('apply-before-discharge')).toEqual(['2026-12-01 open']);
  expect(await it.refused('application.reviewed')).toMatch(/Locus map.*§ 231-9B\(2\)/);
  expect(await it.refused('content.waived', { contents: ['signature'] })).toMatch(
    /cannot be waived/,
  );
  await it.step('content.waived', { contents: ['floodplains'] });
  await it.complete();
  expect(await it.clock('apply-before-discharge')).toEqual(['2026-12-01 met']);
  expect(await it.refused('application.approved')).toMatch(/Initial inspection.*§ 231-4B\(1\)/);
  await it.step('inspection.initial');
  await it.send('/figures', { development: 'new', solidsPercent: 85, phosphorusPercent: 60 });
  expect(await it.refused('application.approved')).toMatch(
    /85% of solids against 90%.*§ 231-5D\(8\)/,
  );
  await it.send('/figures', { development: 'new', solidsPercent: 90, phosphorusPercent: 60 });
  await it.step('application.approved');
  await it.step('surety.posted', { amount: '20,000' });

  await morning(world, '2026-12-01');
  expect(await it.refused('permit.issued', { until: '2031-12-02' })).toMatch(
    /December 1, 2031.*§ 231-9C/,
  );
  expect(await it.refused('permit.issued', { day: '2026-11-24' })).toMatch(/Is before/);
  const permit = await it.step('permit.issued', { conditions: 'Sweep the yard weekly.' });
  expect(await pdfOf(it, permit, 'permit-chicopee')).toMatch(
    /Acme Builders.*Expires Monday, December 1, 2031.*Sweep the yard/,
  );
  expect(await it.clock('renew-permit')).toEqual(['2031-09-02 open']);
  await it.steps('construction.started', 'inspection.erosion');

  await morning(world, '2027-01-31');
  await it.step('construction.completed');
  expect(await it.refused('inspection.final')).toMatch(/Bury inspection/);
  await it.steps('inspection.bury', 'inspection.final');
  expect(await it.clock('submit-as-builts')).toEqual(['2027-04-30 open']);
  await it.step('surety.released', { amount: '5,000' });
  expect(await it.refused('surety.released', { amount: '15,000' })).toMatch(
    /certificate.*§ 231-22/,
  );

  await morning(world, '2027-04-30');
  await it.steps('as-builts.received', 'permit.recorded');
  expect(await pdfOf(it, await it.step('completion.certified'), 'certificate')).toContain(
    'Certificate of completion',
  );
  await it.step('surety.released', { amount: '15,000' });
  expect(await it.read()).toMatchObject({ status: 'in_force', suretyCents: 0 });
  expect(await it.clock('submit-as-builts')).toEqual(['2027-04-30 met']);
});

test('a project goes from application to completion in Amesbury', async () => {
  await morning(world, '2027-01-04');
  const it = await apply(world, 'amesbury');
  expect((await it.read()).duties.map(({ dueDate }) => dueDate)).toEqual([
    '2027-02-18',
    '2027-03-05',
    '2027-04-05',
  ]);
  expect(await it.refused('inspection.bury')).toMatch(/no such step/);
  await it.complete();
  await it.step('departments.reviewed');
  await it.step('meeting.set', { until: '2027-03-01' });
  await morning(world, '2027-02-23');
  await it.step('abutters.notified');
  await morning(world, '2027-03-01');
  expect(await it.refused('meeting.held')).toMatch(/February 22.*§ 398-8B\(2\)/);
  await it.step('meeting.set', { until: '2027-03-08' });
  expect(await it.clock('notify-abutters')).toEqual(['2027-03-01 open']);
  await it.step('abutters.notified');

  await morning(world, '2027-03-08');
  await it.step('meeting.held');
  await it.step('meeting.extended', { until: '2027-05-24' });
  expect(await it.clock('close-meeting')).toEqual(['2027-05-07 withdrawn', '2027-05-24 open']);
  await morning(world, '2027-05-24');
  expect(await it.refused('application.deemed-approved')).toMatch(/has not passed.*§ 398-8H/);
  await it.steps('meeting.closed', 'application.approved');
  await it.step('surety.posted', { amount: 9000 });
  expect(await pdfOf(it, await it.step('permit.issued'), 'permit-amesbury')).toMatch(
    /work by Wednesday, May 24, 2028.*Planning Board/,
  );

  await morning(world, '2027-08-02');
  await it.step('construction.started');
  expect(await it.refused('permit.revoked')).toMatch(/has not passed.*§ 398-8E/);
  await it.step('permit.extended', { until: '2028-09-01' });
  await morning(world, '2028-09-01');
  await it.steps(
    'construction.completed',
    'as-builts.received',
    'completion.certified',
    'permit.recorded',
  );
  await it.step('surety.released', { amount: 9000 });
  const statuses = (await it.read()).duties.map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set(['met', 'withdrawn']));
});

test("the Board's silence is approval only once its time has passed, and then ends its deadlines", async () => {
  await morning(world, '2027-01-04');
  const it = await apply(world, 'amesbury');
  await morning(world, '2027-04-06');
  expect(await it.refused('application.deemed-approved', { day: '2027-04-05' })).toMatch(
    /has not passed/,
  );
  expect(await it.refused('permit.issued')).toMatch(/approved, or deemed/);
  await it.steps('application.deemed-approved', 'permit.issued');
  expect(await it.clock('hold-meeting')).toEqual(['2027-04-05 withdrawn']);
  expect(await it.refused('application.deemed-approved')).toMatch(/already recorded/);
});

test('Amesbury can hear and deny an application that stays incomplete', async () => {
  const it = await apply(world, 'amesbury');
  await it.steps('application.returned', 'departments.reviewed');
  await it.step('meeting.set', { until: '2026-12-07' });
  await it.step('abutters.notified');
  await morning(world, '2026-12-07');
  await it.steps('meeting.held', 'meeting.closed');
  expect(await it.refused('application.approved')).toMatch(/found complete/);
  await it.step('application.denied');
  expect((await it.read()).status).toBe('denied');
});
