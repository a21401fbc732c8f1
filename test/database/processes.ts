import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts child.js on the fixture's database. */
export function startChild(fixture, env = {}) {
  const child = fork(new URL('child.js', import.meta.url), {
    env: { ...fixture.env, ...env },
    execArgv: [...process.execArgv, '--import', new URL('disk.js', import.meta.url).href],
  });
  const exited = once(child, 'exit');
  const reply = () =>
    Promise.race([
      once(child, 'message').then(([message]) => message),
      exited.then(() => ({ error: 'The process ended' })),
    ]);
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  fixture.afterwards(kill);
  return {
    started: reply(),
    kill,
    ask(message) {
      // A send to a killed child fails; the reply reports that.
      child.send(message, () => {});
      return reply();
    },
  };
}
