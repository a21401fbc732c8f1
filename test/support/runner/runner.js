// Jest's own runner gives each file a new JavaScript context, which loads Nest, TypeORM and the
// whole service again. This one keeps its processes, so each loads a module only once.
import { Worker } from 'jest-worker';
import { fileURLToPath } from 'node:url';

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));

export default class Runner {
  constructor(options) {
    this.options = options;
  }

  async runTests(files, watcher, onStart, onResult, onFailure) {
    const waiting = [...files];
    const takeFiles = async () => {
      let worker = startWorker();
      let file;
      while (waiting.length > 0 && !watcher.isInterrupted()) {
        file = waiting.shift();
        await onStart(file);
        try {
          await onResult(file, await worker.runFile(file.path, file.context.config, this.options));
        } catch (error) {
          await onFailure(file, error);
          await stopWorker(worker);
          worker = startWorker();
        }
      }
      const late = await stopWorker(worker);
      if (late.length > 0)
        await onFailure(file, new Error(`After its last test: ${late.join('\n')}`));
    };
    const length = Math.min(this.options.maxWorkers, files.length);
    await Promise.all(Array.from({ length }, takeFiles));
  }
}

function startWorker() {
  const worker = new Worker(WORKER, {
    exposedMethods: ['runFile', 'finish'],
    numWorkers: 1,
    maxRetries: 0,
    // Compiling the database's WebAssembly a second time, optimized, costs more than it saves.
    forkOptions: { execArgv: ['--liftoff-only'] },
  });
  worker.getStdout().pipe(process.stdout);
  worker.getStderr().pipe(process.stderr);
  return worker;
}

async function stopWorker(worker) {
  // One that has crashed cannot finish, and its file has already failed.
  const late = await worker.finish().catch(console.error);
  await worker.end();
  return late ?? [];
}
