import { expect } from '@jest/globals';
import { withBody } from '../actions/walk.js';
import { routesOf } from '../support/routes.js';

/** Another town's record looks like one that is not there. */
const NOT_THEIRS =
  /^404 (No .* has th|There is no such|.* one of your own towns|.* no longer held|That layer has)|^403 .*(all|your own) towns/;

/**
 * Returns a check that an admin of Amesbury alone is refused a request. The request should be one that
 * Chicopee's own staff then send with success, so that nothing but the town can be the reason.
 */
export async function outsiderIsRefused(world) {
  const token = await world.tokenFor('admin', ['amesbury']);
  const guarded = routesOf(world.app)
    .filter(({ method, access }) => method === 'post' && access !== 'public')
    .map(({ path }) => path)
    .filter((path) => !path.startsWith('/api/v1/me/'));
  return async ({ route, path, body }) => {
    if (!guarded.includes(route)) return;
    const entries = await world.count('ledger_entries');
    const reply = await withBody(world.staff('post', path, token), body);
    const said = `${reply.status} ${reply.body.errors?.[0]?.message ?? reply.body.detail}`;
    expect({ route, said, entries: await world.count('ledger_entries') }).toEqual({
      route,
      said: expect.stringMatching(NOT_THEIRS),
      entries,
    });
  };
}
