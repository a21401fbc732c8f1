import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { shipped } from '../../files/shipped.js';

export interface Files {
  pgdata: string;
  throwaway: boolean;
}

type Done = (error?: Error | null) => void;

/**
 * What `pg` takes for a socket: a pipe to a worker thread that runs PostgreSQL. The two live and
 * die together, so a dead worker is a dropped connection, and the pool's next connection starts
 * a new worker, which recovers from the write-ahead log.
 */
export class WorkerSocket extends Duplex {
  /** Settles once the worker has let go of the files. */
  readonly stopped = new Promise<void>((resolve) => this.once('close', resolve));
  private worker?: Worker;

  constructor(
    private readonly files: Files,
    private readonly predecessorStopped = Promise.resolve(),
  ) {
    super();
  }

  /** Lets PostgreSQL start before the pool asks for it. Only for a socket with no predecessor. */
  startEarly(): void {
    // If it fails before then, the pool gets a new socket, and hears the reason from that.
    this.on('error', () => undefined);
    // Nor may it keep alive a process that fails before then.
    this.startWorker().unref();
  }

  connect(): void {
    this.predecessorStopped
      .then(() => {
        if (this.destroyed) return;
        (this.worker ?? this.startWorker()).ref();
        this.emit('connect');
      })
      .catch((error: unknown) => this.destroy(error as Error));
  }

  setNoDelay(): void {
    // `pg` calls this on every socket; a pipe has no delay to turn off.
  }

  ref(): void {
    this.worker?.ref();
  }

  override _read(): void {
    // Replies are pushed as they arrive.
  }

  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    // A Buffer may be a slice of a shared pool, all of which postMessage would copy.
    const message = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.worker?.postMessage(message, [message.buffer]);
    done();
  }

  override _destroy(error: Error | null, done: Done): void {
    void Promise.resolve(this.worker?.terminate()).then(() => done(error));
  }

  private startWorker(): Worker {
    const file = shipped('dist/src/platform/database/embedded/worker.js');
    this.worker = new Worker(file, { workerData: this.files })
      .on('message', (reply: Uint8Array) => this.push(reply))
      .on('error', (error) => this.destroy(stoppedBy(error.message)))
      .on('exit', (code) => this.destroy(code === 0 ? undefined : stoppedBy(`exit code ${code}`)));
    return this.worker;
  }
}

function stoppedBy(reason: string): Error {
  return new Error(`The embedded database stopped: ${reason}`);
}
