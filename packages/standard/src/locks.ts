// Locks over a shared filter's regions. Setting each bit atomically would need no locks, but is so
// slow in V8 that two threads came out slower than one.
//
// A lock is a counter that only goes up. It is odd while the lock is held, and even while it is
// free.

/** The regions share this many locks, which is enough for threads to seldom contend. */
export const LOCK_COUNT = 8;
/** Each lock has a cache line to itself. */
const STRIDE = 16;
const SPINS = 300;
const SLEEP_MS = 0.1;
/**
 * A lock is normally held for microseconds. One that stays held for this many sleeps (two seconds)
 * belongs to a worker that was terminated. The sleeps are counted and not timed, so that suspending
 * the whole process does not cause a takeover.
 */
const SLEEPS_BEFORE_TAKEOVER = 20_000;

export function createLocks(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * STRIDE * LOCK_COUNT));
}

function sleepBriefly(locks: Int32Array, at: number, held: number): void {
  try {
    Atomics.wait(locks, at, held, SLEEP_MS);
  } catch {
    // A page's main thread may not call `Atomics.wait`, so it spins.
    for (const end = performance.now() + SLEEP_MS; performance.now() < end; );
  }
}

/** Waits for a lock and takes it. Returns the ticket to release it with. */
export function acquire(locks: Int32Array, lock: number): number {
  const at = lock * STRIDE;
  let seen = locks[at];
  for (let waits = 0; ; waits++) {
    const held = (seen & 1) === 1;
    const before = seen;
    if (!held || waits > SPINS + SLEEPS_BEFORE_TAKEOVER) {
      const ticket = (seen + (held ? 2 : 1)) | 0;
      seen = Atomics.compareExchange(locks, at, before, ticket);
      if (seen === before) return ticket;
    } else {
      if (waits > SPINS) sleepBriefly(locks, at, seen);
      seen = Atomics.load(locks, at);
    }
    if (seen !== before) waits = 0;
  }
}

/** Returns false if the lock was taken over because this thread was paused for seconds. */
export function release(locks: Int32Array, lock: number, ticket: number): boolean {
  return Atomics.compareExchange(locks, lock * STRIDE, ticket, (ticket + 1) | 0) === ticket;
}
