// How a process gets its first copy.

import { setTimeout as sleep } from "node:timers/promises";
import type { Filter } from "@maybeset/core";
import { hasherOf } from "@maybeset/core/internal";
import { loadKind } from "@maybeset/variants";
import { isTransient } from "../../client/errors.js";
import { processId, writerId } from "../copy/entry.js";
import { LocalCopy } from "../copy/local-copy.js";
import type { Secret } from "../copy/local-filter.js";
import { cannotOpen } from "../errors.js";
import { takeLock } from "../stored/lock.js";
import { HOLD_MS, RETRY_MS } from "../stored/scripts.js";
import { PART_BYTES, readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import type { StoredFilter } from "../stored/stored-filter.js";
import { catchUp, LogPin } from "./catch-up.js";

const LATE_TRIES = 3;

/** Nothing, if another process came first. */
async function create(
  store: StoredFilter,
  filter: Filter,
  time: number,
): Promise<LocalCopy | undefined> {
  const lock = await takeLock(store, "create", filter.byteLength);
  if (!lock) return undefined;
  // Keys that it starts with count as an entry which no log has, so that no copy takes it for empty.
  const writers: [string, number, number][] =
    filter.estimatedKeyCount() > 0 ? [[writerId(processId(), 0), 1, time]] : [];
  const state = { time, writers, horizon: 0, claims: [] };
  const kind = await loadKind(filter.variant);
  // By way of its bytes, to put it on Redis's clock and out of the caller's reach.
  const copy = await LocalCopy.load(kind, filter.toChunks(), state, hasherOf(filter));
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
        lackingSince = undefined;
      }
      // One load of a large filter can take longer than the time-out, and writers can outrun it.
      if (performance.now() > end && (obstacle || ++lateTries > LATE_TRIES)) {
        throw obstacle ?? connection.unavailable("mending");
      }
    }
  } finally {
    await pin.release();
  }
}
