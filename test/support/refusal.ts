import { expect } from '@jest/globals';

const saying = (words) =>
  typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words);

/**
 * A check that a reply is a refusal, and for the right reason: words from its detail or its page,
 * or `{ field: words }`. Give it to `.expect()` or `world.act()` in place of a status.
 */
export function refused(status, reason) {
  return (reply) => {
    const { detail, errors } = reply.body;
    const words = detail ?? wordsOn(reply.text ?? reply.body);
    if (typeof reason === 'string' || reason instanceof RegExp) {
      expect({ status: reply.status, words }).toEqual({ status, words: saying(reason) });
    } else {
      const faults = Object.entries(reason).map(([field, it]) => ({ field, message: saying(it) }));
      expect({ status: reply.status, errors }).toMatchObject({ status, errors: faults });
    }
  };
}

export const NOT_SIGNED_IN = refused(401, { Authorization: 'Sign in' });

/** Of two requests that race, one gets this status and the other this refusal. */
export function expectOneWinner(replies, status, refusal) {
  const [winner, loser] = replies.toSorted((a, b) => a.status - b.status);
  expect(winner.status).toBe(status);
  refusal(loser);
}

export const wordsOn = (page) => page.replace(/<[^>]+>/g, ' ').replace(/\s+/g, ' ');
