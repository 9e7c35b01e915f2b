/** Runs tasks one at a time, in the order given. A failure reaches its own caller and holds up nobody. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private unfinished = 0;

  get length(): number {
    return this.unfinished;
  }

  run<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    this.unfinished++;
    const result = this.last.then(task).finally(() => this.unfinished--);
    this.last = result.catch(() => undefined);
    return result;
  }
}
