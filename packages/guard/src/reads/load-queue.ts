interface Waiting {
  start(): void;
  refuse(error: unknown): void;
}

/**
 * Limits how many loads run at once. Those that probably find a row go first, and take the places of
 * the others when the queue is full.
 */
export class LoadQueue {
  readonly #maxRunning: number;
  readonly #maxWaiting: number;
  readonly #overloaded: () => Error;
  readonly #likely: Waiting[] = [];
  readonly #unlikely: Waiting[] = [];
  #running = 0;

  constructor(maxRunning: number, maxWaiting: number, overloaded: () => Error) {
    this.#maxRunning = maxRunning;
    this.#maxWaiting = maxWaiting;
    this.#overloaded = overloaded;
  }

  async run<Result>(load: () => Promise<Result>, unlikely = false): Promise<Result> {
    if (this.#running < this.#maxRunning) this.#running++;
    else await this.#wait(unlikely ? this.#unlikely : this.#likely);
    try {
      return await load();
    } finally {
      const next = this.#likely.shift() ?? this.#unlikely.shift();
      if (next) next.start();
      else this.#running--;
    }
  }

  #wait(line: Waiting[]): Promise<void> {
    return new Promise((start, refuse) => {
      line.push({ start, refuse });
      if (this.#likely.length + this.#unlikely.length <= this.#maxWaiting) return;
      (this.#unlikely.pop() ?? line.pop())?.refuse(this.#overloaded());
    });
  }
}
