/**
 * Background work that never overlaps itself. Asking for it while it runs makes it run once more
 * afterwards, so nothing that was committed meanwhile is missed.
 */
export class Chore {
  private running: Promise<void> | undefined;
  private wanted = false;
  private stopped = false;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  run(): Promise<void> {
    if (this.stopped) return Promise.resolve();
    this.wanted = true;
    return (this.running ??= this.loop());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await this.running;
  }

  private async loop(): Promise<void> {
    while (this.wanted && !this.stopped) {
      this.wanted = false;
      await this.work().catch(this.onError);
    }
    this.running = undefined;
  }
}
