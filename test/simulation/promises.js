// The six promises of docs/reference/alerts.md, judged from what was done and what each person received.
// Nothing here uses the service's own rules.
import { readMessage } from './reading.js';

export class BrokenPromise extends Error {
  constructor(number, detail) {
    super(`Promise ${number} is broken: ${detail}`);
    this.promise = number;
  }
}

export function statusOf(spill, spills) {
  if (!spill.stoodDown) return 'active';
  return spills.some((it) => it.main === spill.main && !it.stoodDown) ? 'withdrawn' : 'stood down';
}

function findUntruth(told, spill, spills) {
  const status = statusOf(spill, spills);
  if (told.status !== status) return `says that it is ${told.status}, and it is ${status}`;
  if (told.moves !== spill.moves) return 'gives an old place';
  return status === 'active' && told.hurt !== spill.hurt ? 'leaves out the injury' : null;
}

const describe = ({ to, channel, words }) => `${to.name}'s ${channel}, "${words.slice(0, 300)}",`;

/** As each message leaves. */
export function checkSent(message, { spills }) {
  const { to, channel, told } = message;
  if (to.removed) throw new BrokenPromise(5, `${describe(message)} was sent after their removal`);
  for (const said of told) {
    const spill = spills[said.number - 1];
    if (spill.stoodDown && said.asks) {
      throw new BrokenPromise(4, `${describe(message)} asks for an answer after the stand-down`);
    }
    const untruth = findUntruth(said, spill, spills);
    if (untruth) throw new BrokenPromise(1, `${describe(message)} ${untruth}`);
  }
  if (channel !== 'voice') return;
  const isGravest = to.nextCallMustLead.some((spill) => !spill.stoodDown && !isAnswered(spill, to));
  if (isGravest && !spills[told[0].number - 1].hurt) {
    throw new BrokenPromise(6, `${describe(message)} goes ahead of a spill with an injury`);
  }
  to.nextCallMustLead = [];
}

const isAnswered = (spill, { agencies }) => agencies.every((agency) => spill.answered.has(agency));

/** After each step. `acknowledged` is what the service says of this spill's departments. */
export function checkAnswers(spill, acknowledged) {
  for (const agency of acknowledged) {
    if (spill.answered.has(agency)) continue;
    const number = spill.answeredByRemoved.has(agency) ? 5 : 3;
    throw new BrokenPromise(
      number,
      `${agency} counts as answering ${spill.reference}, but nobody on its list answered the last grave news`,
    );
  }
}

export function checkTextedAtOnce(spill, person) {
  if (
    person.inbox.some(({ channel, told }) => channel === 'sms' && told[0]?.number === spill.number)
  )
    return;
  throw new BrokenPromise(
    6,
    `${person.name} was not texted at once of the injury at ${spill.reference}`,
  );
}

/** `since` holds the messages of a stretch, with healthy receivers, in which every list repeats. */
export function checkStillPaged(spill, acknowledged, since) {
  if (spill.stoodDown || spill.closed) return;
  for (const agency of spill.agencies.filter((it) => !acknowledged.includes(it))) {
    const isPage = ({ to, told }) =>
      to.agencies.includes(agency) &&
      told.some(({ number, asks }) => number === spill.number && asks);
    if (since.some(isPage)) continue;
    throw new BrokenPromise(
      2,
      `${agency} has not answered ${spill.reference}, and is not being paged`,
    );
  }
}

/** Once receivers have been healthy for a while. */
export function checkLastMessages(person, spills) {
  for (const spill of spills) {
    const about = person.inbox.flatMap((message) => {
      const said = message.told.find(({ number }) => number === spill.number);
      return said ? { message, said } : [];
    });
    // A flood's summary names some places, and only counts the rest.
    const isCounted = !spill.hurt && person.inbox.some(({ words }) => /and \d+ more/.test(words));
    if (about.length === 0 && person.standsInFor.includes(spill) && !spill.closed && !isCounted) {
      throw new BrokenPromise(
        5,
        `${person.name} replaced someone, and was told nothing of ${spill.reference}`,
      );
    }
    const last = about.at(-1);
    const untruth = last && findUntruth(last.said, spill, spills);
    if (untruth)
      throw new BrokenPromise(
        spill.stoodDown ? 4 : 1,
        `last of all, ${describe(last.message)} ${untruth}`,
      );
  }
}

export const withReading = (message) =>
  Object.assign(message, { told: readMessage(message.words) });
