import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { shipped } from '../files/shipped.js';
import type { Paper } from './paper.js';

const oneAtATime = pLimit(1);

/** Laid out on another thread, because a long document would otherwise hold up alerts. */
export function renderPdf(paper: Paper): Promise<Buffer> {
  return oneAtATime(async () => {
    const worker = new Worker(shipped('dist/src/platform/documents/pdf-worker.js'), {
      workerData: paper,
    });
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    return Buffer.from(bytes);
  });
}
