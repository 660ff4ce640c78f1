// When a rebuild may start. Each one scans the whole table, so no fault may cause a storm of them.

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 5000;
/** Rebuilds that follow each other within this time are a streak, and get ever longer rests. */
const STREAK_MS = 60_000;
/** At worst the database is scanned for a tenth of the time. */
const MOST_RESTS_PER_SCAN = 9;
/** The least age of a filter that is rebuilt on suspicion. It doubles each time that one is. */
const FIRST_SUSPICION_GAP_MS = 60_000;
const LAST_SUSPICION_GAP_MS = 3_600_000;

export class Backoff {
  #restUntil = -Infinity;
  #streak = 0;
  #failures = 0;
  #generation: string | undefined;
  #generationSince = 0;
  /** "Raised" until the next look at an idle filter, since a rebuild under way may not cure it. */
  #suspicion: "none" | "raised" | "held" = "none";
  #gapMs = FIRST_SUSPICION_GAP_MS;
  #everSuspected = false;
  #urgent = false;
  #wasDue = false;

  /** A rebuild that the user has `ordered` waits only after one that failed. */
  isResting(ordered = false): boolean {
    if (ordered && this.#failures === 0) return false;
    return performance.now() < this.#restUntil;
  }

  /** After a rebuild that began at `started`, and spent `scanMs` reading the database. */
  rest(started: number, scanMs: number, failed: boolean): void {
    const inStreak = started - this.#restUntil < STREAK_MS;
    this.#streak = inStreak ? Math.min(this.#streak + 1, MOST_RESTS_PER_SCAN) : 0;
    this.#failures = failed ? this.#failures + 1 : 0;
    const retryMs = failed ? Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LAST_RETRY_MS) : 0;
    this.#restUntil = performance.now() + Math.max(this.#streak * scanMs, retryMs);
  }

  /** The filter lacked a row, and may lack more. Only the first such find is acted on at once. */
  suspect(): void {
    this.#suspicion = "raised";
    this.#urgent ||= !this.#everSuspected;
    this.#everSuspected = true;
  }

  /** Whether a suspicion is due to be acted on, given the generation while nobody is rebuilding. */
  isSuspect(generation: string | undefined): boolean {
    if (generation !== this.#generation) {
      this.#generation = generation;
      this.#generationSince = performance.now();
      if (this.#wasDue) {
        if (!this.#urgent) this.#gapMs = Math.min(2 * this.#gapMs, LAST_SUSPICION_GAP_MS);
        this.#urgent = false;
      }
      // Any server's rebuild will do.
      if (this.#suspicion === "held") this.#suspicion = "none";
    }
    if (this.#suspicion === "raised") this.#suspicion = "held";
    const isOld = performance.now() - this.#generationSince >= this.#gapMs;
    this.#wasDue = this.#suspicion === "held" && (this.#urgent || isOld);
    return this.#wasDue;
  }
}
