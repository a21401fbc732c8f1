// The same histories against the whole program: its database, HTTP, Twilio's SDK and a mail server.
import { Ledger } from '../../src/platform/ledger/ledger.service.js';
import { Additions } from '../../src/spills/reports/additions.service.js';
import { pathOf } from '../support/world.js';

const ALWAYS = 10_000;

export class WholeService {
  people = new Map();
  events = [];
  calls = new Map();
  taken = new Set();

  constructor(private world) {}

  loadContacts(lists) {
    const contactOf = ({ person, channels }) => {
      const { name, phone } = person;
      const { webhook } = this.world.receivers.contact(name);
      const addresses = { voice: phone, sms: phone, email: `${name}@example.org`, webhook };
      for (const key of [name, phone, addresses.email]) this.people.set(key, person);
      const fields = channels
        .map((it) => (it === 'cap' ? 'webhook' : it))
        .map((it) => [it, addresses[it]]);
      return {
        name,
        ...Object.fromEntries(fields),
        format: channels.includes('cap') ? 'cap' : undefined,
      };
    };
    const ladders = Object.entries(lists).map(([agency, steps]) => [
      agency,
      steps.map(({ wait, contacts }) => ({ wait: `${wait}s`, contacts: contacts.map(contactOf) })),
    ]);
    return this.world.loadContacts(Object.fromEntries(ladders));
  }

  async report(fields) {
    return (await this.world.report(fields)).reference;
  }

  async add(reference, said, telling) {
    const [report] = await this.world.sql(
      'SELECT id, reference FROM reports WHERE reference = $1',
      [reference],
    );
    const { app } = this.world;
    await app.get(Ledger).transaction((it) => app.get(Additions).add(it, report, said, telling));
  }

  correct = (reference, value) =>
    this.act(reference, 'corrections', { fact: 'location', value, reason: 'Misheard' });
  link = (reference, other) => this.act(reference, 'link', { other });
  standDown = (reference, scope) =>
    this.act(reference, 'stand-down', { scope, reason: 'It is water' });
  alertAgain = (reference) => this.act(reference, 'alert-again', { reason: 'It is not water' });
  close = (reference) => this.act(reference, 'close', { outcome: 'Cleaned up' });
  answerOnBoard = (reference, agency) => this.act(reference, 'acknowledgements', { agency });
  answerByLink = (path) => this.world.http.post(pathOf(path)).send({});
  answerByText = (phone, reference) => this.world.phones.text(phone, `ACK ${reference}`);
  kill = () => this.world.start();

  standDownMany(spills) {
    return this.world
      .staff('post', '/api/v1/stand-downs')
      .send({ spills, reason: 'Pranks' })
      .expect(201);
  }

  async acknowledged(reference) {
    const query = 'SELECT agency FROM alerts WHERE case_id = $1 AND acknowledged_at IS NOT NULL';
    return (await this.world.sql(query, [reference])).map(({ agency }) => agency);
  }

  async endCall({ phone }, how) {
    const call = this.world.phones.callsTo(phone).find(({ live }) => live);
    if (!call) return null;
    const message = this.calls.get(call);
    if (how === 'busy') {
      await call.end('busy');
      return message;
    }
    await call.answer();
    this.events.push({ event: 'arrived', message });
    if (how !== 'voicemail' && call.gather) await call.press(how);
    if (call.live) await call.hangUp();
    return message;
  }

  /** A phone that rings on goes to voicemail. */
  async wait(seconds) {
    for (const { to } of seconds >= 120 ? this.world.phones.calls.filter(({ live }) => live) : []) {
      await this.endCall({ phone: to }, 'voicemail');
      await this.settle();
    }
    this.setClockBack(-seconds);
  }

  setClockBack(seconds) {
    this.world.clock.time = new Date(this.world.clock.time.getTime() - seconds * 1000);
  }

  secondsUntilOffice() {
    const { calendar } = this.world.platform.rulebook.get('chicopee');
    const now = this.world.clock.now();
    return (calendar.officeHours(calendar.officeHours(now).closes).opens - now) / 1000;
  }

  /** A webhook or text that times out has arrived, and its answer is lost. */
  async settle() {
    const { receivers, mail, phones } = this.world;
    for (const { name, phone, mood, role } of this.people.values()) {
      const answer = { refuses: 503, 'times out': 'reset' }[mood];
      receivers.plan(name, ...Array(answer ? ALWAYS : 0).fill(answer));
      mail.plan(`${name}@example.org`, ...Array(answer ? ALWAYS : 0).fill(451));
      const isTextedOnly = role === 'sergeant';
      phones.troubles.set(
        phone,
        { refuses: 503, 'times out': isTextedOnly ? 'accept-then-reset' : undefined }[mood],
      );
    }
    await this.world.settle();
    this.collect();
  }

  takeEvents() {
    return this.events.splice(0);
  }

  private collect() {
    const { receivers, mail, phones } = this.world;
    const take = (all, describe) => {
      for (const item of all.filter((it) => !this.taken.has(it))) {
        this.taken.add(item);
        const [key, channel, words, hasArrived] = describe(item);
        const message = { to: this.people.get(key), channel, words };
        if (!message.to) continue;
        this.events.push({ event: 'sent', message });
        if (hasArrived) this.events.push({ event: 'arrived', message });
        if (channel === 'voice') this.calls.set(item, message);
      }
    };
    take(receivers.attempts, (it) => [it.name, 'webhook', it.raw, it.answer !== 503]);
    take(mail.received, (it) => [it.to[0], 'email', `${it.subject} ${it.text}`, true]);
    take(phones.texts, (it) => [it.to, 'sms', it.body, true]);
    take(phones.calls, (it) => [it.to, 'voice', it.request.Twiml.replace(/<[^>]+>/g, ' '), false]);
  }

  private act(reference, action, fields) {
    return this.world.act({ reference }, action, fields);
  }
}
