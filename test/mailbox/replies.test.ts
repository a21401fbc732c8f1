import { expect, test } from '@jest/globals';
import { jpeg } from '../attachments/pictures.js';
import { packetOf, unzipped } from '../evidence/files.js';
import { expectLedgerIntact } from '../retention/dump.js';
import { MAILBOX } from '../support/mailbox-server.js';
import { step, useWorld } from '../support/world.js';
import {
  bounceOf,
  CHIEF,
  CONFIRMATION,
  FIRE_BY_EMAIL,
  PDF,
  replyTo,
  ROSA,
  useMailbox,
} from './support.js';

const world = useWorld();
const box = useMailbox(world);
const rows = (query) => world.sql(query).then((found) => found.flatMap(Object.values));

test('a phoned spill is confirmed by reply, among an out-of-office, a bounce and a stranger', async () => {
  await world.loadContacts(FIRE_BY_EMAIL);
  const { spill, reminder } = await box.phoned();
  expect(reminder.replyTo.text).toBe(MAILBOX);
  expect(reminder.text).toContain('You can confirm by replying');

  await box.send(
    replyTo(reminder, 'I confirm nothing until Monday.', {
      subject: `Automatic reply: ${reminder.subject}`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    }),
    bounceOf(world.mail.to(CHIEF.email)[0]),
    { from: 'sam@elsewhere.example', subject: `Re: ${reminder.subject}`, text: 'I confirm.' },
  );
  expect(await box.status(spill)).toBe('open');
  expect(await box.waiting()).toMatchObject([
    { sender: 'sam@elsewhere.example', reason: 'stranger', case: spill.reference },
  ]);
  const today = await world.read('/staff');
  expect(today).toContain('E-mail to read: 1');
  expect(today).toContain('Chief Lee By email: It bounced: 550 5.1.1 User unknown');

  await world.jump('2026-11-27T14:05:00-05:00');
  const photo = { filename: 'dock.jpg', content: await jpeg() };
  const reply = replyTo(reminder, CONFIRMATION, {
    messageId: '<rosa-1@valley.example>',
    date: new Date('2026-11-25T10:00:00-05:00'),
    attachments: [PDF, photo],
  });
  await box.send(reply, reply);

  expect(await box.status(spill)).toBe('met');
  expect(await rows('SELECT received_at FROM confirmations')).toEqual([world.clock.now()]);
  const [receipt, ...more] = box.receipts();
  expect(more).toEqual([]);
  expect(receipt).toMatchObject({ to: [ROSA], inReplyTo: '<rosa-1@valley.example>' });
  expect(receipt.headers.get('auto-submitted')).toBe('auto-replied');
  expect(receipt.text).toMatch(/Nov.* 27.*2:05.*confirmed in time/s);
  expect(await world.read(/\/yours\/\S+/.exec(receipt.text)[0])).toContain('Receipt (PDF)');
  expect(world.mail.to('sam@elsewhere.example')).toEqual([]);
  expect(await world.read(`/staff/spills/${spill.reference}/all`)).toContain(
    'Written confirmation arrived by e-mail',
  );

  const packet = Object.entries(await unzipped(await packetOf(world, spill, '?originals=true')));
  const file = (ending) =>
    packet.find(([path]) => /^attachments/.test(path) && path.endsWith(ending))[1];
  expect(file('.eml').toString()).toBe(box.server.inbox.messages[3].raw);
  expect(file('.pdf')).toEqual(PDF.content);
  expect(file('.jpeg')).toEqual(photo.content);
  await expectLedgerIntact(world);

  // Answering the receipt starts no loop, and the mailbox is as it was.
  await box.send(replyTo(receipt, 'Thanks, I confirm the spill.'));
  expect(box.receipts()).toHaveLength(1);
  expect(await box.reasons()).toEqual(['not-owed', 'stranger']);
  expect(box.server.inbox.messages.map(({ flags }) => flags)).toEqual(Array(6).fill([]));
  expect(box.server.commands).not.toMatch(/ (SELECT|STORE|EXPUNGE|MOVE|COPY|APPEND) /);
});

test('a reply that is in doubt meets nothing, and waits with its reason', async () => {
  await world.loadContacts();
  const { spill, reminder } = await box.phoned({ facility: { kind: 'commercial' } });
  const record = world.mail.to(ROSA).find(({ subject }) => subject.includes('Keep until'));
  expect(record.text).toContain('Replying does not meet this duty');
  const doubtful = {
    'other-sender': replyTo(reminder, CONFIRMATION, { from: `"${ROSA}" <joe@valley.example>` }),
    forged: replyTo(reminder, CONFIRMATION, {
      headers: { 'Authentication-Results': ['mx.example.org; dmarc=fail', 'x; dmarc=pass'] },
    }),
    forwarded: replyTo(reminder, CONFIRMATION, { subject: `Fwd: ${reminder.subject}` }),
    machine: replyTo(reminder, CONFIRMATION, { headers: { 'Auto-Submitted': 'auto-generated' } }),
    'other-message': replyTo(record, 'Confirmed, we keep it in the office.'),
    question: replyTo(reminder, 'What do you need from me?', { attachments: [PDF] }),
    later: replyTo(reminder, 'I will send it tomorrow.'),
    denial: replyTo(reminder, 'You have the wrong person.'),
    unclear: replyTo(reminder, '', { text: `Am 25.11. schrieb Spillway:\n${reminder.text}` }),
    stranger: replyTo(
      { ...reminder, messageId: `<${crypto.randomUUID()}@127.0.0.1>`, references: [] },
      CONFIRMATION,
    ),
  };
  await box.send(...Object.values(doubtful));
  expect(await box.reasons()).toEqual(Object.keys(doubtful).sort());
  expect(await box.status(spill)).toBe('open');
  expect(box.receipts()).toEqual([]);
});

test('HTML alone, a PDF alone, Spanish, and a replaced Message-ID all confirm', async () => {
  await world.loadContacts();
  const at = async (n, more = {}) =>
    box.phoned({
      location: `${n}00 Main St`,
      reporter: { role: 'responsible', email: `p${n}@valley.example` },
      ...more,
    });
  const [html, pdf, spanish, replaced] = [
    await at(1),
    await at(2),
    await at(3, { language: 'es' }),
    await at(4),
  ];
  expect(spanish.reminder.text).toContain('Puede confirmar respondiendo');
  await box.send(
    replyTo(html.reminder, '', {
      text: undefined,
      html: `<p>We&nbsp;confirm the spill.</p><script>alert(1)</script><hr><div><b>From:</b> Spillway<br><b>Sent:</b> Wednesday<br></div><p>Is it due?</p>`,
    }),
    replyTo(pdf.reminder, '', { attachments: [PDF] }),
    replyTo(spanish.reminder, 'Confirmo que se derramaron 30 galones de diésel.'),
    replyTo({ ...replaced.reminder, messageId: '<0100@provider.example>' }, 'Confirmed.', {
      from: 'P4@Valley.Example',
    }),
  );
  for (const { spill } of [html, pdf, spanish, replaced])
    expect(await box.status(spill)).toBe('met');
  expect(await box.waiting()).toMatchObject([{ reason: 'check-file', outcome: 'confirmation' }]);
  expect(world.mail.to('p3@valley.example').at(-1).text).toContain('Se confirmó a tiempo');
});

test('a reply counts for the party that the case has, and for no other', async () => {
  await world.loadContacts();
  const [tied, changed, changedAfter] = [
    await box.phoned(),
    await box.phoned({ location: 'Elm St' }),
    await box.phoned({ location: 'Oak St' }),
  ];
  await world.act(tied.spill, 'party', { name: 'Valley Freight', email: 'office@valley.example' });
  await world.sql("UPDATE reports SET facility_name = 'Valley Freight' WHERE reference <> $1", [
    tied.spill.reference,
  ]);
  await world.act(changed.spill, 'party', { name: 'Mill Works', email: 'ops@mill.example' });
  await box.send(
    ...[tied, changed, changedAfter].map(({ reminder }) => replyTo(reminder, CONFIRMATION)),
  );
  expect(await box.status(tied.spill)).toBe('met');
  expect(await box.status(changedAfter.spill)).toBe('met');
  expect(await box.waiting()).toMatchObject([
    { reason: 'not-party', case: changed.spill.reference },
  ]);
  // The party's own link is not for its reporter.
  expect(
    box.receipts().find(({ subject }) => subject.includes(tied.spill.reference)).text,
  ).not.toContain('/yours/');
});

test('a spill that is closed or linked can still be confirmed', async () => {
  await world.loadContacts();
  const main = await world.report();
  const { spill, reminder } = await box.phoned();
  await world.act(main, 'link', { other: spill.reference });
  await world.act(main, 'stand-down', { reason: 'Contained' });
  await world.act(main, 'close', { outcome: 'Cleaned up' });
  await box.send(replyTo(reminder, CONFIRMATION));
  expect(await box.status(spill)).toBe('met');
});

test('a reply still confirms once its duty has passed to the main spill', async () => {
  await world.loadContacts();
  const main = await world.report();
  const { spill, reminder } = await box.phoned();
  await world.act(main, 'link', { other: spill.reference });
  await world.act(main, 'party', { name: 'Valley Freight', theirReport: true });
  await box.send(replyTo(reminder, CONFIRMATION));
  expect(await box.status(main)).toBe('met');
});

test('a bounced reminder flags its address, and a delay or another’s bounce does not', async () => {
  await world.loadContacts();
  const { spill, reminder } = await box.phoned();
  await box.send(
    bounceOf(reminder, { action: 'delayed', status: '4.4.1' }),
    bounceOf({ ...reminder, messageId: '<other@example.org>' }),
    bounceOf(reminder, { address: 'joe@valley.example' }),
  );
  expect(await world.count('flagged_addresses')).toBe(0);
  expect(await box.reasons()).toEqual(['unclear-bounce']);

  await box.send(bounceOf(reminder));
  await world.settle();
  expect(await rows('SELECT address, flag FROM flagged_addresses')).toEqual([ROSA, 'broken']);
  expect(await box.status(spill)).toBe('open');
  expect(await world.read('/staff')).toContain('No e-mail or phone to remind: 1');
});

test('a bounced alert is a failed alert: the next step is paged, and the IT contact told', async () => {
  await world.loadContacts({
    fire: [step('10m', CHIEF), step('10m', { name: 'Deputy', email: 'deputy@example.org' })],
  });
  const spill = await world.report();
  await box.send(bounceOf(world.mail.to(CHIEF.email)[0]));
  expect(world.mail.to('deputy@example.org')).toHaveLength(1);
  expect(world.mail.to(CHIEF.email)).toHaveLength(1);
  expect((await world.ledger(spill)).map(({ type }) => type)).toContain('delivery.failed');
  expect(await rows("SELECT message ->> 'body' FROM deliveries")).toEqual([
    expect.stringContaining('It bounced'),
  ]);
});

test('ACK acknowledges only from its contact, on the first line, for what that message told', async () => {
  await world.loadContacts(FIRE_BY_EMAIL);
  const spill = await world.report();
  const [first] = world.mail.to(CHIEF.email);
  expect(first.text).toContain('reply with ACK alone on the first line');
  const fire = async () => (await world.statuses(spill)).fire;
  await box.send(
    replyTo(first, 'ACK', { headers: { 'Auto-Submitted': 'auto-replied' } }),
    replyTo(first, 'ACK', { from: 'someone@example.org' }),
    replyTo(first, 'I cannot\nACK'),
    replyTo(first, 'ACK 9999'),
  );
  expect(await fire()).not.toBe('acknowledged');
  expect(await box.reasons()).toEqual(['not-ack', 'not-ack', 'other-sender']);

  await world.act(spill, 'corrections', { fact: 'injuries', value: 'true', reason: 'Driver hurt' });
  await box.send(replyTo(first, 'ACK'));
  expect(await fire()).not.toBe('acknowledged');
  expect((await world.ledger(spill)).map(({ type }) => type)).toContain(
    'alert.acknowledged-old-news',
  );

  await box.send(
    replyTo(world.mail.to(CHIEF.email).at(-1), 'Ack.\n\nChief Lee\nSent from my iPhone'),
  );
  expect(await fire()).toBe('acknowledged');
  expect(await world.read(`/staff/spills/${spill.reference}/all`)).toMatch(
    /Chief Lee acknowledged .{0,60} by e-mail/,
  );
});

test('a stranger’s mail about a spill is told to DPW, and Spillway’s own mail starts nothing', async () => {
  await world.loadContacts({ dpw: [step('10m', { name: 'DPW', email: MAILBOX })] });
  const tip = {
    from: 'ann@home.example',
    subject: 'Brook',
    text: 'A truck is leaking diesel into the brook.',
  };
  const news = {
    from: 'news@shop.example',
    subject: 'Sale',
    text: 'Boots',
    headers: { Precedence: 'bulk' },
  };
  await box.send({ from: 'bo@home.example', subject: 'Trash day', text: 'When is it?' }, news, tip);
  expect(await box.waiting()).toMatchObject([
    { sender: tip.from, mayBeSpill: true },
    { mayBeSpill: false },
  ]);
  const [alarm] = world.mail.to(MAILBOX);
  expect(await world.read(/\/staff\/mail\/\S+/.exec(alarm.text)[0])).toContain(tip.text);

  const headers = { 'Auto-Submitted': alarm.headers.get('auto-submitted') };
  await box.send({ from: alarm.from.text, subject: alarm.subject, text: alarm.text, headers });
  expect(await box.waiting()).toHaveLength(2);
  expect(world.mail.to(MAILBOX)).toHaveLength(1);
});

test('a reply that tells of a new spill on a closed case is put before staff', async () => {
  await world.loadContacts();
  const { spill, reminder } = await box.phoned();
  await box.send(replyTo(reminder, CONFIRMATION));
  await world.act(spill, 'stand-down', { reason: 'Contained' });
  await world.act(spill, 'close', { outcome: 'Cleaned up' });
  await box.send(replyTo(box.receipts()[0], 'There is a sheen on the brook today.'));
  expect(await box.waiting()).toMatchObject([{ case: spill.reference, mayBeSpill: true }]);
});

test('with no mailbox, replies go to a person, and each e-mail says whether they count', async () => {
  await world.start();
  await world.loadContacts({
    ...FIRE_BY_EMAIL,
    dpw: [step('10m', { name: 'Home', email: 'al@home.example' })],
  });
  const { reminder } = await box.phoned();
  expect(reminder.text).toContain('does not count as your confirmation');
  expect(reminder.replyTo.text).toContain('spills@example.org');
  expect(world.mail.to(CHIEF.email)[0].text).toContain('does not acknowledge');
  expect(world.mail.to(CHIEF.email)[0].text).not.toContain('ACK');

  await world.loadContacts({
    ...FIRE_BY_EMAIL,
    dpw: [step('10m', { name: 'Al', email: 'al@example.org' })],
  });
  await world.settle();
  expect((await box.phoned({ location: 'Elm St' })).reminder.replyTo.text).toBe('al@example.org');

  const details = { office: '115 Baskin Dr, dpw@example.org.', opens: '08:00', closes: '16:00' };
  await world.staff('post', '/api/v1/towns/chicopee/details').send(details).expect(201);
  expect((await box.phoned({ location: 'Oak St' })).reminder.replyTo.text).toBe('dpw@example.org');
  expect(world.mail.to(CHIEF.email).at(-1).replyTo.text).toBe('dpw@example.org');
});
