interface Limits {
  /** The most items in one batch. */
  size: number;
  /** How many batches are under way before items have to wait. */
  atOnce: number;
  /** After this long an item waits no more, so that a batch that is stuck holds up only its own. */
  patienceMs: number;
  /** How long an item waits for company even when there is room. */
  gatherMs?: number;
}

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Group commit. An item goes at once while there is room, and otherwise with whatever else arrives
 * meanwhile. If a batch fails, each of its items is tried alone, so that a fault stays with its own.
 */
export class Batcher<Item, Result> {
  private readonly waiting: Waiting<Item, Result>[] = [];
  private underWay = 0;
  private timer: NodeJS.Timeout | undefined;
  private gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly work: (items: Item[], isRetry: boolean) => Promise<Result[]>,
    private readonly limits: Limits,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.startIfRoom();
    });
  }

  private startIfRoom(): void {
    if (this.waiting.length === 0) return;
    const { atOnce, patienceMs, gatherMs } = this.limits;
    if (this.underWay >= atOnce) this.timer ??= setTimeout(() => this.start(), patienceMs);
    else if (!gatherMs) this.start();
    else this.gathering ??= setTimeout(() => this.start(), gatherMs);
  }

  private start(): void {
    clearTimeout(this.timer);
    clearTimeout(this.gathering);
    this.timer = this.gathering = undefined;
    this.underWay++;
    void this.run(this.waiting.splice(0, this.limits.size), false).finally(() => {
      this.underWay--;
      this.startIfRoom();
    });
    this.startIfRoom();
  }

  private async run(batch: Waiting<Item, Result>[], isRetry: boolean): Promise<void> {
    try {
      const items = batch.map(({ item }) => item);
      const results = await this.work(items, isRetry);
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error);
      else await Promise.all(batch.map((one) => this.run([one], true)));
    }
  }
}
