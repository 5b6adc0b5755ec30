/**
 * Runs jobs one at a time, in order. Every input to a game goes through one of these, so no job ever
 * finds another half done while it waits for the store.
 */
export class Queue {
  private tail: Promise<void> = Promise.resolve();
  private stopped = false;
  private waiting = 0;
  private stalledTicks = 0;

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Resolves when the job has run, whether or not it failed. */
  add(job: () => void | Promise<void>): Promise<void> {
    this.waiting++;
    this.tail = this.tail
      .then(() => (this.stopped ? undefined : job()))
      .catch(this.onError)
      .then(() => {
        this.waiting--;
        this.stalledTicks = 0;
      });
    return this.tail;
  }

  /** Resolves once there is no job left, counting those that jobs have added. */
  async whenIdle(): Promise<void> {
    while (this.waiting > 0) await this.tail;
  }

  /** Says for how many ticks the present job has been running. */
  tick(): number {
    return this.waiting > 0 ? ++this.stalledTicks : 0;
  }

  /** Lets the jobs that are waiting run, and no later ones. */
  stop(): Promise<void> {
    return this.add(() => {
      this.stopped = true;
    });
  }
}
