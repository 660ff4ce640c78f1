/** A wait ends up to one tick late, so with this many ticks it is late by a tenth at most. */
const TICKS = 10;

/** Something that is waited for. It is rejected if it is not stopped in time. */
export interface Wait {
  reject(error: unknown): void;
}

/**
 * One time limit for any number of waits. They share a timer, because a timer for each would add a
 * tenth to a round trip on loopback. Time is counted in ticks of that timer, so that a stall of this
 * process, however long, is not taken for a slow Redis.
 */
export class Deadline {
  readonly #tickMs: number;
  readonly #ticksAllowed: number;
  readonly #timeoutError: () => unknown;
  /** The tick at which each wait began, oldest first. */
  readonly #waits = new Map<Wait, number>();
  #tick = 0;
  #restartedAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(ms: number, timeoutError: () => unknown) {
    this.#tickMs = Math.ceil(ms / TICKS);
    this.#ticksAllowed = Math.ceil(ms / this.#tickMs);
    this.#timeoutError = timeoutError;
  }

  /** Settles as `work` does, or rejects with the timeout error if that takes too long. */
  watch<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const wait = { reject };
      this.start(wait);
      work.then(
        (result) => {
          this.stop(wait);
          resolve(result);
        },
        (error) => {
          this.stop(wait);
          reject(error);
        },
      );
    });
  }

  /** The process stays alive until the wait is stopped or rejected. */
  start(wait: Wait): void {
    this.#waits.set(wait, this.#tick);
    // After a stall, timers run before sockets are read. Let a reply that has arrived win.
    this.#timer ??= setInterval(() => setImmediate(() => this.#onTick()), this.#tickMs);
    this.#timer.ref();
  }

  stop(wait: Wait): void {
    this.#waits.delete(wait);
    if (this.#waits.size === 0) this.#timer?.unref();
  }

  /** Gives every current wait its full time again. */
  restart(): void {
    this.#restartedAt = this.#tick;
  }

  #onTick(): void {
    this.#tick++;
    for (const [wait, startedAt] of this.#waits) {
      if (this.#tick - Math.max(startedAt, this.#restartedAt) <= this.#ticksAllowed) return;
      this.#waits.delete(wait);
      wait.reject(this.#timeoutError());
    }
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
