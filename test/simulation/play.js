// Plays one history against a service, which is the rules alone or the whole program.
import { CALL_LISTS, PEOPLE } from './histories.js';
import {
  checkAnswers,
  checkLastMessages,
  checkSent,
  checkStillPaged,
  checkTextedAtOnce,
  withReading,
} from './promises.js';
import { linkIn, placeOf } from './reading.js';

const AGENCIES = Object.keys(CALL_LISTS);
const FLOOD = 8;
const DAY = 86_400;
const WORDS = {
  more: 'It has a smell',
  hurt: 'A man is hurt',
  worse: 'The label is readable',
  elsewhere: 'It moved',
};

export async function play(history, service) {
  const story = new Story(service);
  await story.loadContacts();
  for (const { does, ...step } of history) {
    await ACTIONS[does](story, step);
    await story.catchUp();
  }
  await story.finish();
}

/** What is really so, kept apart from what the service believes. */
class Story {
  spills = [];
  everyone = [];
  sent = [];
  /** Counts changes, to tell whether a message left after one. */
  tick = 0;
  seconds = 0;

  constructor(service) {
    this.service = service;
    this.people = Object.fromEntries(PEOPLE.map((role) => [role, this.hire(role)]));
  }

  hire(role) {
    const id = this.everyone.length;
    const agencies = AGENCIES.filter((it) => CALL_LISTS[it].some(({ contacts }) => contacts[role]));
    const phone = `+1413555${String(100 + id + 10).padStart(4, '0')}`;
    const person = { role, name: `${role}${id}`, phone, agencies, mood: 'well', inbox: [] };
    this.everyone.push(Object.assign(person, { nextCallMustLead: [], standsInFor: [] }));
    return person;
  }

  loadContacts() {
    const lists = AGENCIES.map((agency) => [
      agency,
      CALL_LISTS[agency].map(({ wait, contacts }) => ({
        wait,
        contacts: Object.entries(contacts).map(([role, channels]) => ({
          person: this.people[role],
          channels,
        })),
      })),
    ]);
    return this.service.loadContacts(Object.fromEntries(lists));
  }

  /** The latest first, so that a small number names a recent spill. */
  spill(index) {
    return this.spills.at(-1 - (index % this.spills.length));
  }

  async report(what, hurt) {
    const isHarmless = what === 'grass clippings' && !hurt;
    const spill = { number: this.spills.length + 1, moves: 0, what, hurt, said: [], timesAsked: 0 };
    this.spills.push(
      Object.assign(spill, { main: spill, agencies: isHarmless ? ['dpw'] : AGENCIES }),
    );
    this.ask(spill);
    spill.reference = await this.service.report({
      location: placeOf(spill),
      material: what,
      injuries: hurt || undefined,
    });
    return spill;
  }

  ask(spill) {
    Object.assign(spill, {
      stoodDown: false,
      closed: false,
      askedAt: ++this.tick,
      askedSecond: this.seconds,
    });
    Object.assign(spill, { answered: new Set(), answeredByRemoved: new Set() });
    spill.timesAsked++;
  }

  answer(spill, person, toldAt) {
    if (toldAt < spill.askedAt) return;
    for (const agency of person.agencies)
      (person.removed ? spill.answeredByRemoved : spill.answered).add(agency);
  }

  /** Takes in what has left and what has arrived. */
  async catchUp() {
    await this.service.settle();
    this.takeMessages();
    for (const spill of this.spills)
      checkAnswers(spill, await this.service.acknowledged(spill.reference));
  }

  takeMessages() {
    for (const { event, message } of this.service.takeEvents()) {
      if (event === 'arrived') {
        message.to.inbox.push(message);
      } else {
        this.sent.push(Object.assign(withReading(message), { sentAt: this.tick }));
        checkSent(message, this);
      }
    }
  }

  async wait(seconds) {
    this.seconds += seconds;
    await this.service.wait(seconds);
  }

  /** Every receiver gets well, and every call reaches voicemail. */
  async runHealthy(waits) {
    const before = this.sent.length;
    for (const seconds of waits) {
      await this.wait(seconds);
      await this.catchUp();
      await this.hearCalls();
    }
    return this.sent.slice(before);
  }

  async hearCalls() {
    for (let calls = 1; calls > 0; await this.catchUp()) {
      calls = 0;
      for (const person of this.everyone)
        if (await this.service.endCall(person, 'voicemail')) calls++;
    }
  }

  async finish() {
    for (const person of this.everyone) person.mood = 'well';
    const soon = await this.runHealthy([30, 310, 310]);
    // What is not urgent waits for office hours, and a stand-down that rang out waits up to an hour.
    const later = await this.runHealthy([3600, this.service.secondsUntilOffice(), 130]);
    for (const spill of this.spills) {
      const since = spill.agencies === AGENCIES ? soon : [...soon, ...later];
      checkStillPaged(spill, await this.service.acknowledged(spill.reference), since);
    }
    for (const person of Object.values(this.people)) checkLastMessages(person, this.spills);
  }
}

/** Skipped while there is no spill to do it to. */
const withSpill = (action) => (story, step) => {
  const spill = story.spill(step.spill);
  return spill && action(story, spill, step);
};

const ACTIONS = {
  async report(story, { what, hurt }) {
    const spill = await story.report(what, hurt);
    if (!hurt) return;
    const { desk, sergeant } = story.people;
    desk.nextCallMustLead.push(spill);
    await story.catchUp();
    if (sergeant.mood === 'well') checkTextedAtOnce(spill, sergeant);
  },

  async flood(story) {
    for (let count = 0; count < FLOOD && story.spills.length < 3 * FLOOD; count++) {
      await story.report(undefined, false);
      await story.catchUp();
    }
  },

  add: withSpill((story, spill, { news }) => {
    const isOver = spill.stoodDown || spill.closed;
    const isGrave = {
      hurt: !spill.hurt || isOver,
      worse: spill.what !== 'chlorine',
      elsewhere: true,
    }[news];
    spill.said.push(WORDS[news]);
    if (news === 'hurt') spill.hurt = true;
    if (news === 'worse') spill.what = 'chlorine';
    if (news === 'elsewhere') spill.moves++;
    if (spill.hurt || spill.what === 'chlorine') spill.agencies = AGENCIES;
    if (isGrave) story.ask(spill);
    const said = {
      description: spill.said.join('\n'),
      location: news === 'elsewhere' ? placeOf(spill) : undefined,
      material: spill.what,
      injuries: spill.hurt || undefined,
    };
    return story.service.add(spill.reference, said, {
      news: WORDS[news],
      elsewhere: news === 'elsewhere',
    });
  }),

  'correct the place': withSpill((story, spill) => {
    // A correction to a closed case is for the record, and is sent to nobody.
    if (spill.closed) return;
    spill.moves++;
    return story.service.correct(spill.reference, placeOf(spill));
  }),

  link: withSpill((story, spill, { other: index }) => {
    const other = story.spill(index);
    const isAlone = story.spills.every((it) => it === other || it.main !== other);
    if (
      other === spill ||
      spill.main !== spill ||
      other.main !== other ||
      !isAlone ||
      spill.closed ||
      other.closed
    )
      return;
    other.main = spill;
    return story.service.link(spill.reference, other.reference);
  }),

  'stand down': withSpill((story, spill, { scope }) => {
    const chosen = story.spills.filter((it) =>
      scope === 'spill' ? it.main === spill.main : it === spill,
    );
    for (const it of chosen) it.stoodDown = true;
    return story.service.standDown(spill.reference, scope);
  }),

  'stand all down'(story) {
    for (const spill of story.spills) spill.stoodDown = true;
    return (
      story.spills.length > 0 && story.service.standDownMany(story.spills.map((it) => it.reference))
    );
  },

  'alert again': withSpill((story, spill) => {
    if (!spill.stoodDown) return;
    story.ask(spill);
    return story.service.alertAgain(spill.reference);
  }),

  close: withSpill(async (story, spill) => {
    const isLinked = story.spills.some((it) => it !== spill && it.main === spill.main);
    const acknowledged = await story.service.acknowledged(spill.reference);
    if (
      spill.closed ||
      isLinked ||
      !(spill.stoodDown || acknowledged.length === spill.agencies.length)
    )
      return;
    spill.closed = true;
    await story.service.close(spill.reference);
  }),

  'answer by link'(story, { message: index }) {
    const linked = story.sent.filter((it) => linkIn(it.words) && it.to.inbox.includes(it));
    const message = linked.at(-1 - ((index * 3) % linked.length));
    if (!message) return;
    story.answer(story.spills[message.told[0].number - 1], message.to, message.sentAt);
    return story.service.answerByLink(linkIn(message.words));
  },

  'answer by text': withSpill(async (story, spill, { who, former }) => {
    const person = (former && story.everyone.find((it) => it.role === who)) || story.people[who];
    const heard = person.inbox.findLast(({ told }) =>
      told.some(({ number }) => number === spill.number),
    );
    const latest = Math.max(
      0,
      ...person.inbox
        .filter(({ told }) => told.some(({ number }) => number === spill.number))
        .map((it) => it.sentAt),
    );
    // Someone who has a spill's number has heard of it, though of no news since.
    story.answer(spill, person, spill.timesAsked === 1 ? story.tick : heard ? latest : 0);
    const reply = await story.service.answerByText(person.phone, spill.reference);
    if (!reply?.includes('NEWER')) return;
    person.inbox.push(
      Object.assign(withReading({ to: person, channel: 'reply', words: reply }), {
        sentAt: story.tick,
      }),
    );
  }),

  'answer on the board': withSpill((story, spill, { agency }) => {
    if (!spill.agencies.includes(agency)) return;
    spill.answered.add(agency);
    return story.service.answerOnBoard(spill.reference, agency);
  }),

  async 'end a call'(story, { who, how }) {
    for (const person of story.everyone.filter(({ role }) => role === who)) {
      const call = await story.service.endCall(person, how);
      if (how !== '1' || !call) continue;
      for (const { number } of call.told)
        story.answer(story.spills[number - 1], person, call.sentAt);
    }
  },

  replace(story, { who }) {
    const former = Object.assign(story.people[who], { removed: true });
    const person = (story.people[who] = story.hire(who));
    const knewOf = (spill) =>
      former.inbox.some(({ told }) => told.some(({ number }) => number === spill.number));
    const isUnderWay = (spill) =>
      !spill.stoodDown && !spill.closed && story.seconds - spill.askedSecond < DAY;
    person.standsInFor = story.spills.filter((spill) => knewOf(spill) && isUnderWay(spill));
    return story.loadContacts();
  },

  'set a receiver'(story, { who, mood }) {
    story.people[who].mood = mood;
  },

  kill: (story, { inFlightArrives }) => story.service.kill(inFlightArrives),
  wait: (story, { seconds }) => story.wait(seconds),
  'set the clock back': (story, { seconds }) => story.service.setClockBack(seconds),
};
