import { setTimeout } from 'node:timers/promises';
import { AGENCIES, startReceivers } from './loopback.js';

const PATIENCE_MS = 120_000;

/** Times each report from just before it is posted to the arrival of the last of its four webhooks. */
export async function startStopwatch() {
  const waiting = new Map();
  let count = 0;
  const receivers = await startReceivers((agency, body, response) => {
    response.end();
    const report = waiting.get(/mark-\d+/.exec(body)?.[0]);
    if (report?.agencies.add(agency).size === AGENCIES.length) report.arrive(performance.now());
  });

  async function time(post) {
    const mark = `mark-${++count}`;
    const arrived = new Promise((arrive) => waiting.set(mark, { agencies: new Set(), arrive }));
    const start = performance.now();
    const { status, text } = await post(mark);
    if (status >= 300) throw new Error(`A report was refused: ${status} ${text}`);
    const end = await Promise.race([arrived, setTimeout(PATIENCE_MS, null, { ref: false })]);
    if (end === null) throw new Error(`${mark} did not reach every department.`);
    waiting.delete(mark);
    return end - start;
  }

  return {
    ...receivers,
    /** Posts on a schedule, whether or not earlier ones have finished. */
    async steady(post, perSecond, more) {
      const [start, times] = [performance.now(), []];
      while (more(times.length)) {
        times.push(time(post));
        await setTimeout(start + (times.length * 1000) / perSecond - performance.now());
      }
      return Promise.all(times);
    },
    /** As fast as 50 connections can post them. Returns the time until all are delivered. */
    async burst(post, total) {
      const [start, times] = [performance.now(), []];
      const connection = async () => {
        while (times.length < total) {
          await new Promise((posted) => times.push(time((mark) => post(mark).finally(posted))));
        }
      };
      await Promise.all(Array.from({ length: 50 }, connection));
      await Promise.all(times);
      return performance.now() - start;
    },
  };
}
