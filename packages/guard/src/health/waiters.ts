interface Waiter<Goal> {
  readonly goal: Goal;
  readonly since: number;
  resolve(): void;
  reject(error: unknown): void;
}

/** Calls that wait for the monitor. Only what it began after a call can answer that call. */
export class Waiters<Goal> {
  readonly #waiters = new Set<Waiter<Goal>>();

  has(goal?: Goal): boolean {
    return [...this.#waiters].some((waiter) => goal === undefined || waiter.goal === goal);
  }

  add(goal: Goal): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ goal, since: performance.now(), resolve, reject });
    });
  }

  /** Resolves the calls with these goals that were made by `time`. */
  resolve(time: number, ...goals: Goal[]): void {
    for (const waiter of this.#take(time, goals)) waiter.resolve();
  }

  /** With no goals given, all of them. */
  reject(time: number, error: unknown, ...goals: Goal[]): void {
    for (const waiter of this.#take(time, goals)) waiter.reject(error);
  }

  #take(time: number, goals: Goal[]): Waiter<Goal>[] {
    const due = [...this.#waiters].filter(
      ({ goal, since }) => since <= time && (goals.length === 0 || goals.includes(goal)),
    );
    for (const waiter of due) this.#waiters.delete(waiter);
    return due;
  }
}
