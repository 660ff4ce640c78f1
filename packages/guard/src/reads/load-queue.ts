// The way to the database while the filter is unavailable.

import { GuardOverloadedError } from "../errors.js";
import type { GuardSettings } from "../options.js";
import type { Report } from "../report.js";

interface Waiting {
  start(): void;
  refuse(error: Error): void;
}

/** Loads that probably have a row go first, and take the places of the others when it is full. */
export class LoadQueue {
  readonly #settings: GuardSettings;
  readonly #report: Report;
  readonly #likely: Waiting[] = [];
  readonly #unlikely: Waiting[] = [];
  #running = 0;

  constructor(settings: GuardSettings, report: Report) {
    this.#settings = settings;
    this.#report = report;
  }

  async run<Result>(load: () => Promise<Result>, unlikely: boolean): Promise<Result> {
    if (this.#running < this.#settings.maxConcurrentLoads) this.#running++;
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
    const { maxQueuedLoads } = this.#settings;
    return new Promise((start, refuse) => {
      line.push({ start, refuse });
      if (this.#likely.length + this.#unlikely.length <= maxQueuedLoads) return;
      this.#report.stats.overloaded++;
      (this.#unlikely.pop() ?? line.pop())?.refuse(new GuardOverloadedError(maxQueuedLoads));
    });
  }
}
