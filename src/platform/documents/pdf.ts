import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { shipped } from '../files/shipped.js';
import type { Paper } from './paper.js';

const oneAtATime = pLimit(1);
/** Starting the thread costs more than a letter does, and keeping it for good would hold its memory. */
const KEEP_MS = 30_000;
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Laid out on another thread, because a long document would otherwise hold up alerts. */
export function renderPdf(paper: Paper): Promise<Buffer> {
  return oneAtATime(async () => {
    clearTimeout(idle?.timer);
    const worker = idle?.worker ?? new Worker(shipped('dist/src/platform/documents/pdf-worker.js'));
    idle = undefined;
    worker.ref();
    worker.postMessage(paper);
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    worker.unref();
    const timer = setTimeout(() => {
      idle = undefined;
      void worker.terminate();
    }, KEEP_MS).unref();
    idle = { worker, timer };
    return Buffer.from(bytes);
  });
}
