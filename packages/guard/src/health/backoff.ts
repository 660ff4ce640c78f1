// Spaces out the scans of the table, so that a recurring fault cannot overload the database.

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 5000;
/** While scans follow each other within this time, the pause after each one grows. */
const STREAK_MS = 60_000;
/** The longest pause, as a multiple of the scan's length. Scans then take a tenth of the time. */
const MOST_RESTS_PER_SCAN = 9;

export class Backoff {
  #restUntil = -Infinity;
  #streak = 0;
  #failures = 0;

  /** A rebuild that the user has `requested` waits only after a failure. */
  isResting(requested = false): boolean {
    if (requested && this.#failures === 0) return false;
    return performance.now() < this.#restUntil;
  }

  /** Starts a pause, after work that began at `started` and spent `scanMs` reading the table. */
  rest(started: number, scanMs: number, failed: boolean): void {
    const inStreak = started - this.#restUntil < STREAK_MS;
    this.#streak = inStreak ? Math.min(this.#streak + 1, MOST_RESTS_PER_SCAN) : 0;
    this.#failures = failed ? this.#failures + 1 : 0;
    const retryMs = failed ? Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LAST_RETRY_MS) : 0;
    this.#restUntil = performance.now() + Math.max(this.#streak * scanMs, retryMs);
  }
}
