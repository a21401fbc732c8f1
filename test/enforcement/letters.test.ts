import { expect, test } from '@jest/globals';
import { getDocumentProxy } from 'unpdf';
import { UncheckedPlaces } from '../../migrations/1798675200033-unchecked-places.js';
import { composeLetter } from '../../src/platform/documents/letter.js';
import { renderPdf } from '../../src/platform/documents/pdf.js';
import { namePlace } from '../../src/spills/summaries/release-facts.js';
import { fetchPdf } from '../support/pdf.js';
import { refused } from '../support/refusal.js';
import { OFFICE, useWorld } from '../support/world.js';
import { addParty, morning, openCase, plainCase } from './support.js';

const world = useWorld();
const TOWNS = ['chicopee', 'amesbury'];
const FIRM = { name: 'Acme Freight', kind: 'commercial', address: 'PO Box 77\nHartford, CT 06101' };

/** Diesel that the firm phoned in and never confirmed. */
async function unconfirmed(town = 'chicopee', party = FIRM) {
  const spill = await world.report({
    town,
    location: '412 Meadow St',
    quantity: '40 gallons',
    channel: 'phone',
    reporter: { role: 'responsible' },
  });
  await world.act(spill, 'party', party);
  await morning(world, '2026-12-02');
  const [{ key }] = await world.sql("SELECT key FROM duties WHERE clock = 'confirm-in-writing'");
  return { spill: spill.reference, duty: key };
}

const overview = (it) => world.read(`/staff/enforcement/${it.reference}`);
const serve = async (it, paper) => {
  for (const partyId of paper.recipientIds)
    await it.step('sent', paper, { partyId, detail: 'hand' });
  return paper;
};

test.each(TOWNS)('the one-click notice is fit to mail in %s', async (town) => {
  const grounds = await unconfirmed(town);
  const it = await openCase(world, grounds);
  const notice = await it.pdf(await it.sign(it.instrumentId), `${town}-notice`);
  const chaser = await fetchPdf(
    world.staff('get', `/api/v1/spills/${grounds.spill}/letters/${grounds.duty}`),
    `${town}-overdue`,
  );
  for (const words of [notice, chaser]) {
    expect(words).toMatch(/Acme Freight PO Box 77 Hartford, CT 06101 Re: /);
    expect(words).toContain(
      'Where 412 Meadow St What was spilled Diesel How much About 40 gallons',
    );
    expect(words).toContain('No later than Nov 25, 2026, 9:20 AM');
    expect(words).toMatch(/Acme Freight (was|is) required to confirm its notice in writing/);
    expect(words.split('Where to answer')[1]).toContain(OFFICE);
    expect(words).toContain('Certificate of service');
    expect(words).not.toMatch(/at PO Box|your notice/);
  }
  expect(notice).toContain('Your right to be heard');
  expect((await it.read()).property).toBe('412 Meadow St');
});

test("a witness's words reach no letter, and a place that only they give must be entered", async () => {
  const spill = await world.report({
    location: 'behind my house, next to the Nowaks',
    material: 'my neighbor Stan says diesel',
    quantity: 'Stan guessed 5 gallons',
  });
  await world.act(spill, 'party', FIRM);
  const it = await openCase(world, { spill: spill.reference, description: 'Fuel ran to a drain' });
  const draft = await it.post('/instruments', { kind: 'notice-of-violation' });
  await it.sign(draft.id, refused(409, 'the place of the violation'));
  await it.post('', { property: 'P.O. Box 77' }, refused(400, { property: 'mailing address' }));
  await it.post('', { property: '9 Elm St' });
  const words = await it.pdf(await it.sign(draft.id));
  expect(words).toMatch(/at 9 Elm St: .*Diesel.*About 5 gallons/);
  expect(words).not.toMatch(/Stan|Nowak|my house/);
});

test.each([
  ['412 Meadow St', '412 Meadow St'],
  ['412 meadow street, by my garage', '412 meadow street'],
  ['Front St at Grape St', 'Front St at Grape St'],
  ['across from my house at 410 Meadow St', null],
  ['410 Meadow St is where I live', null],
  ['2 doors down Meadow St', null],
])('"%s" is named in a letter as %s', (location, place) => {
  expect(namePlace({ location, placement: null })).toBe(place);
});

test('a refusal names each missing address, and links to where it is entered', async () => {
  const grounds = await unconfirmed('chicopee', { name: 'Acme Freight' });
  const { body: it } = await world.staff('post', '/api/v1/enforcement').send(grounds).expect(201);
  const [{ id }] = await world.sql('SELECT id FROM parties');
  const pages = ['/staff/town/chicopee', `/staff/parties/${id}`];
  const { body } = await world
    .staff('post', `/api/v1/enforcement/${it.reference}/instruments/${it.instrumentId}/issue`)
    .send({ signedBy: 'Pat' })
    .expect(refused(409, "Chicopee's office and the mailing address of Acme Freight"));
  expect(body.missing.map(({ page }) => page)).toEqual(pages);
  const letter = `/api/v1/spills/${grounds.spill}/letters/${grounds.duty}`;
  for (const [path, status] of [
    [it.page, 200],
    [letter, 409],
  ]) {
    const { text } = await world.staff('get', path).accept('html').expect(status);
    for (const page of pages) expect(text).toContain(`href="${page}">Enter`);
  }
});

test('a stored case whose place is a mailing address issues nothing more until it is checked', async () => {
  const address = '5 Asylum St, Hartford';
  const it = await openCase(world, await unconfirmed('chicopee', { ...FIRM, address }));
  const issued = await it.sign(it.instrumentId);
  const before = await it.pdf(issued);
  await world.sql('UPDATE violations SET property = $1', [address]);
  await world.sql(new UncheckedPlaces().sql.split(';')[1]);
  const order = await it.post('/instruments', {
    kind: 'administrative-order',
    text: `Stop the discharge at ${address}.`,
  });
  await it.post('', { description: 'Diesel ran to the drain' });
  await it.sign(order.id, refused(409, 'the place of the violation'));
  await it.post('', { property: '412 Meadow St' });
  expect(await it.pdf(await it.sign(order.id))).toContain('Stop the discharge at 412 Meadow St.');
  expect(await it.pdf(issued)).toBe(before);
});

test("each copy has its own address, and nothing else, in a #10 envelope's window", async () => {
  const long = 'The Trustees of the Example Family Irrevocable Realty Trust of 1987';
  const to = [
    { name: 'Acme Freight', address: 'PO Box 77\nHartford, CT 06101' },
    { name: long, contactName: 'Pat Doe', address: 'Building 4\nSuite 200\n1 Way\nTown, MA 01013' },
  ];
  const letter = {
    title: 'T',
    letterhead: ['Town', 'Code', OFFICE],
    footer: 'F',
    date: new Date(0),
  };
  const rest = { day: '2027-01-04', subject: ['S'], body: [{ text: 'B' }], signer: ['P'] };
  const bytes = await renderPdf(composeLetter({ ...letter, ...rest, to }));
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  // The second page is blank, so that the second copy starts on a sheet of its own.
  expect(pdf.numPages).toBe(3);
  for (const [index, { name, contactName, address }] of to.entries()) {
    const { items } = await (await pdf.getPage(1 + 2 * index)).getTextContent();
    const boxes = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform: [, , , , x, y] }) => ({
        str,
        ...{ left: x / 72, right: (x + width) / 72 },
        ...{ top: (792 - y - 0.8 * height) / 72, bottom: (792 - y + 0.2 * height) / 72 },
      }));
    // Folded at 3 7/8 inches, the sheet can slide a quarter inch up and an inch across.
    const everSeen = boxes.filter(({ top, bottom }) => bottom > 2.25 && top < 3.625);
    expect(everSeen.map(({ str }) => str).join(' ')).toBe(
      `${contactName ? `Attn: ${contactName} ` : ''}${name} ${address.replaceAll('\n', ' ')}`,
    );
    const hidden = (it) => it.top < 2.5 || it.bottom > 3.375 || it.left < 0.875 || it.right > 4.375;
    expect(everSeen.filter(hidden)).toEqual([]);
  }
});

test('an order promises no steps that it lacks, and tells its two periods apart', async () => {
  const it = await plainCase(world);
  const words = await it.pdf(await it.issue('administrative-order'));
  expect(words).not.toMatch(/steps/i);
  expect(words).toMatch(
    /7 days from the day that you receive this.*gives no more time to ask for a hearing.*7 business days from the date of this letter, and ends on Monday, December 7, 2026/,
  );
  const text = 'Take the steps below.';
  await it.issue('administrative-order', { text }, refused(400, { milestones: 'steps below' }));
});

test('an Amesbury ticket names the order that was ignored', async () => {
  const it = await plainCase(world, 'amesbury');
  const order = await serve(it, await it.issue('abatement-order', { deadline: '2026-11-30' }));
  await morning(world, '2026-12-02');
  const ticket = await it.issue('ticket', { from: '2026-12-01', orderId: order.id });
  expect(await it.pdf(ticket, 'amesbury-ticket')).toContain(
    'failing to comply with the order to abate of Wednesday, November 25, 2026 (Enforcement B(2)). It was served on Acme Paving on Wednesday, November 25, 2026. Its deadline was Monday, November 30, 2026.',
  );
});

test.each(TOWNS)('a hearing in %s gets its notice and its written decision', async (town) => {
  const it = await plainCase(world, town);
  const milestones = '2026-12-10: Cap the pipe';
  const order = await serve(it, await it.issue('administrative-order', { milestones }));
  await it.pdf(order, `${town}-order`);
  await it.post('/instruments', { kind: 'hearing-notice' }, refused(409, 'there is none'));
  await it.step('hearing-requested', order);
  expect(await overview(it)).toMatch(
    /Next step.{0,200}Draft the notice of (hearing|public meeting)/,
  );
  const hearingPlace = '6:00 PM, City Hall, Room 2';
  const first = await it.issue('hearing-notice', { hearingOn: '2026-12-03', hearingPlace });
  await serve(it, first);
  const notice = await it.issue('hearing-notice', { hearingOn: '2026-12-08', hearingPlace });
  await serve(it, notice);
  expect(await it.pdf(first)).toContain('SUPERSEDED');
  expect(await it.pdf(notice, `${town}-hearing`)).toMatch(
    /order of Wednesday, November 25, 2026.*This notice replaces.*Tuesday, December 8, 2026, 6:00 PM/,
  );

  await morning(world, '2026-12-08');
  await it.step('hearing-started', order);
  await it.step('hearing-concluded', order);
  expect(await overview(it)).toMatch(/Next step.{0,200}Draft the written decision/);
  const terms = { outcome: 'withdrawn', reason: 'The pipe is not theirs' };
  const { id } = await it.post('/instruments', { kind: 'hearing-decision', ...terms });
  if (town === 'chicopee') await it.sign(id, refused(400, { present: 'requires 4 members' }));
  await it.post(`/instruments/${id}`, { present: 4, votes: 3 });
  expect(await it.pdf(await it.sign(id), `${town}-decision`)).toMatch(
    /2026 is withdrawn\..*The pipe is not theirs.*3 in favor, of 4.*court/i,
  );
  expect(await it.pdf(order, `${town}-withdrawn`)).toContain(
    'WITHDRAWN on Tuesday, December 8, 2026, after a hearing',
  );
  expect(await world.read(`/staff/enforcement/${it.reference}/${order.id}`)).toContain('WITHDRAWN');
  const decided = (await it.read()).steps.find(({ kind }) => kind === 'hearing-decided');
  await it.post(`/steps/${decided.id}/reverse`, { reason: 'No' }, refused(409, 'rests on it'));
});

test('issuing the written decision meets the clock for it', async () => {
  const it = await plainCase(world);
  const order = await serve(it, await it.issue('administrative-order'));
  await it.step('hearing-requested', order);
  await it.issue('hearing-notice', { hearingOn: '2026-11-25', hearingPlace: '6 PM, City Hall' });
  await it.step('hearing-started', order);
  await it.step('hearing-concluded', order);
  expect(await it.clock('decide-hearing')).toEqual(['2026-12-02 open']);
  await it.issue('hearing-decision', { outcome: 'sustained', reason: 'So', present: 4, votes: 4 });
  expect(await it.clock('decide-hearing')).toEqual(['2026-12-02 met']);
  expect(await it.pdf(order)).not.toContain('after a hearing');
});

test.each(TOWNS)('in %s the lien is on the site, and is released once paid', async (town) => {
  const it = await openCase(world, await unconfirmed(town));
  await it.post(`/instruments/${it.instrumentId}/withdraw`, { reason: 'Billing instead' });
  await it.step('cost', null, { detail: 'abatement', text: 'Vacuum truck', amount: '1,500' });
  const draft = await it.post('/instruments', { kind: 'cost-notice' });
  expect(await world.read(draft.page)).toMatch(
    /Name the property's owner.*Vacuum truck.*\$1,500\.00/,
  );
  expect(await overview(it)).toMatch(/Next step.{0,40}Name the property's owner/);
  await it.post('', { ownerId: await addParty(world, town, 'Example Realty Trust') });
  const bill = await serve(it, await it.sign(draft.id));
  const copies = (await it.pdf(bill, `${town}-costs`)).match(
    /served a true copy of this paper on \w+/g,
  );
  expect(copies.map((words) => words.split(' ').at(-1))).toEqual(['Acme', 'Example']);

  await morning(world, '2027-03-01');
  const lien = await it.issue('lien');
  expect(await it.pdf(lien, `${town}-lien`)).toMatch(
    /Property 412 Meadow St Owner Example Realty Trust Owner's mailing address 1 Example Way/,
  );
  await it.post('/instruments', { kind: 'lien-release' }, refused(409, 'paid in full'));
  const paid = await it.step('paid', bill, { amount: lien.cents / 100 });
  expect(await overview(it)).toContain('Issue the release of lien');
  expect(await world.read('/staff')).toContain('Issue the release of lien');
  await it.post('/close', { reason: 'Paid' }, refused(409, 'Issue the release of lien'));
  const release = await it.issue('lien-release');
  expect(await world.read('/staff')).not.toContain('Issue the release of lien');
  expect(await it.pdf(release, `${town}-release`)).toMatch(
    /Assessors.*lien on 412 Meadow St.*Paid in full on Monday, March 1, 2027/,
  );
  expect(await it.pdf(lien)).toContain('RELEASED on Monday, March 1, 2027');
  await it.post(`/steps/${paid.id}/reverse`, { reason: 'Bounced' }, refused(409, 'rests on it'));
  await it.post(`/instruments/${lien.id}/withdraw`, { reason: 'No' }, refused(409, 'rests on it'));
});

test.each(TOWNS)(
  'every paper that %s serves says where to answer, and how it was served',
  async (town) => {
    const it = await plainCase(world, town);
    const kinds = {
      'abatement-order': { deadline: '2026-12-18' },
      'emergency-suspension': {},
      reinstatement: {},
      ...(town === 'chicopee' && {
        'consent-order': { milestones: '2026-12-10: Cap the pipe' },
        termination: {},
        'show-cause': {
          hearingOn: '2027-01-12',
          hearingPlace: '10 AM',
          proposedAction: 'A penalty',
        },
        'civil-penalty': {},
        ticket: { from: '2026-11-24' },
      }),
    };
    for (const [kind, terms] of Object.entries(kinds)) {
      const words = await it.pdf(await it.issue(kind, terms), `${town}-${kind}`);
      expect(words).toMatch(
        /Re: .*12 Front St.*Where to answer.*Łucja Żółć.*Certificate of service/,
      );
      expect(words.includes('Your right to be heard')).toBe(kind !== 'reinstatement');
    }
    const referral = await it.pdf(await it.issue('referral'), `${town}-referral`);
    expect(referral).toMatch(/City Solicitor Re: .*Acme Paving 1 Example Way.*Order to abate/);
    expect(referral).not.toContain('Certificate of service');
  },
);
