import { describe, expect, test } from '@jest/globals';
import { outsiderIsRefused } from '../accounts/outsider.js';
import { join } from '../accounts/people.js';
import { useQuickPasswords } from '../support/passwords.js';
import { routesOf } from '../support/routes.js';
import { useWorld } from '../support/world.js';
import { STORIES } from './stories.js';
import { SENDERS, walk } from './walk.js';

const world = useWorld();
useQuickPasswords();

/** Each of these has tests of its own for being sent twice, where it stores anything. */
const REPEATABLE = [
  // A report is taken with the database down too, so it keeps its key itself.
  '/api/v1/notices',
  '/api/v1/reports',
  '/open311/v2/requests.json',
  '/open311/v2/requests.xml',
  '/report',
  // Nothing may stand between a department's answer and the end of its paging.
  '/ack/:token',
  // A remembered answer would hand back a session that has since ended.
  '/sign-in',
  '/sign-in/code',
  '/sign-in/code/cancel',
  '/sign-in/link/:secret',
  '/sign-out',
  // Questions, which store nothing.
  '/api/v1/classify',
  '/api/v1/listed-sites',
  '/api/v1/towns/:town/estimates/interest',
  '/api/v1/towns/:town/estimates/permit',
  '/api/v1/towns/:town/estimates/tickets',
  '/api/v1/towns/:town/locate',
  '/api/v1/towns/:town/places',
  '/api/v1/towns/:town/streets',
];

test('every POST route is in a story, but for those that need no remembered answer', () => {
  // Twilio sends no key. Its retries are known by its own ids.
  const routes = routesOf(world.app).filter(
    ({ method, path }) => method === 'post' && !path.startsWith('/twilio/'),
  );
  const paths = (isRepeatable) =>
    routes.filter((it) => it.isRepeatable === isRepeatable).map(({ path }) => path);
  const walked = Object.values(STORIES).flatMap(({ steps }) => steps.map((step) => step[0]));
  expect(paths(false).filter((path) => !walked.includes(path))).toEqual([]);
  expect(paths(true).sort()).toEqual(REPEATABLE.toSorted());
});

describe.each(Object.keys(SENDERS))('sent twice by %s', (sender) => {
  test.each(Object.keys(STORIES))('each action of %s happens once, and says so', async (name) => {
    const { browser } = await join(world, { role: 'admin', name: 'Pat Clerk', towns: ['*'] });
    // The stories hold a valid request for every route, and playing them a third time would be slow.
    const rehearse = sender === 'a program' ? await outsiderIsRefused(world) : undefined;
    await walk(world, browser, SENDERS[sender], STORIES[name], rehearse);
  });
});
