// Locks over a shared filter's regions. An atomic write for each bit would need none, but costs so
// much in V8 that two threads came out slower than one.
//
// A lock is a number that only goes up: odd while held, even while free.

/** Regions share this many locks, so that threads seldom meet. */
export const LOCK_COUNT = 8;
/** Each lock has a cache line to itself. */
const STRIDE = 16;
const SPINS = 300;
const NAP_MS = 0.1;
/**
 * A lock is held for microseconds. One that stays held for these two seconds belongs to a worker
 * that was terminated. Naps are counted, not timed, so suspending the process does not count.
 */
const NAPS_BEFORE_TAKING_OVER = 20_000;

export function createLocks(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * STRIDE * LOCK_COUNT));
}

function nap(locks: Int32Array, at: number, held: number): void {
  try {
    Atomics.wait(locks, at, held, NAP_MS);
  } catch {
    // A page's main thread may not sleep.
    for (const end = performance.now() + NAP_MS; performance.now() < end; );
  }
}

/** Waits for a lock and takes it. Returns the ticket to release it with. */
export function acquire(locks: Int32Array, lock: number): number {
  const at = lock * STRIDE;
  let seen = locks[at];
  for (let waits = 0; ; waits++) {
    const held = (seen & 1) === 1;
    const before = seen;
    if (!held || waits > SPINS + NAPS_BEFORE_TAKING_OVER) {
      const ticket = (seen + (held ? 2 : 1)) | 0;
      seen = Atomics.compareExchange(locks, at, before, ticket);
      if (seen === before) return ticket;
    } else {
      if (waits > SPINS) nap(locks, at, seen);
      seen = Atomics.load(locks, at);
    }
    if (seen !== before) waits = 0;
  }
}

/** Returns false if the lock was taken over meanwhile, because this thread stood still for seconds. */
export function release(locks: Int32Array, lock: number, ticket: number): boolean {
  return Atomics.compareExchange(locks, lock * STRIDE, ticket, (ticket + 1) | 0) === ticket;
}
