// How a process gets its first copy.

import { setTimeout as sleep } from "node:timers/promises";
import type { Filter } from "@maybeset/core";
import { isTransient } from "../../client/errors.js";
import type { LocalCopy } from "../copy/local-copy.js";
import type { Secret } from "../copy/local-filter.js";
import { newCopy } from "../copy/new-copy.js";
import { cannotOpen } from "../errors.js";
import { takeLock } from "../stored/lock.js";
import { HOLD_MS, RETRY_MS } from "../stored/scripts.js";
import { PART_BYTES, readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import type { StoredFilter } from "../stored/stored-filter.js";
import { catchUp, LogPin } from "./catch-up.js";

/** One load of a large filter can outlast the time-out, so a few more are allowed after it. */
const LATE_TRIES = 3;

/** Stores a new filter. Undefined if another process came first. */
async function create(
  store: StoredFilter,
  filter: Filter,
  time: number,
): Promise<LocalCopy | undefined> {
  const lock = await takeLock(store, "create", filter.byteLength);
  if (!lock) return undefined;
  const copy = await newCopy(filter, time, Math.max(time, store.droppedAt + 1));
  const position = await writeSnapshot(store, lock, copy, "");
  if (position === undefined) return undefined;
  copy.position = position;
  return copy;
}

/** Loads the stored filter. If there is none, and no running copy puts one back, stores `initial`. */
export async function openCopy(
  store: StoredFilter,
  initial: Filter | undefined,
  secret: Secret,
): Promise<LocalCopy> {
  const { connection } = store;
  const pin = new LogPin(store);
  let lateTries = 0;
  let lackingSince: number | undefined;

  async function attempt(): Promise<LocalCopy | undefined> {
    const { isIntact, isAbsent, isHeld, snapshot, time } = await store.describe();
    if (isIntact && snapshot) {
      lackingSince = undefined;
      const copy = await readSnapshot(store, snapshot, secret);
      if (copy && (await catchUp(store, copy))) return copy;
      await pin.take(snapshot.parts * PART_BYTES);
      return undefined;
    }
    lackingSince ??= performance.now();
    if (isHeld || performance.now() - lackingSince < HOLD_MS) return undefined;
    if (isAbsent && initial) return create(store, initial, time);
    throw cannotOpen(connection, isAbsent ? "missing" : "evicted");
  }

  try {
    for (const end = performance.now() + HOLD_MS + connection.timeoutMs; ; await sleep(RETRY_MS)) {
      let obstacle: unknown;
      try {
        const copy = await attempt();
        if (copy) return copy;
      } catch (error) {
        if (!isTransient(error)) throw error;
        obstacle = error;
        // Running copies cannot have put the filter back meanwhile, so the wait starts again.
        lackingSince = undefined;
      }
      const isLate = performance.now() > end;
      if (isLate && (obstacle || ++lateTries > LATE_TRIES)) {
        throw obstacle ?? connection.unavailable("mending");
      }
    }
  } finally {
    await pin.release();
  }
}
