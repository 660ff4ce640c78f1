// How a process gets its first copy.

import { setTimeout as sleep } from "node:timers/promises";
import type { Filter } from "@maybeset/core";
import { hasherOf } from "@maybeset/core/internal";
import { loadKind } from "@maybeset/variants";
import { isTransient } from "../../client/errors.js";
import { Copy } from "../copy/copy.js";
import type { Secret } from "../copy/local.js";
import { cannotOpen } from "../errors.js";
import { endLease, type Lease, takeLease } from "../stored/lease.js";
import { CURRENT, HELD, HOLD_MS, MORE } from "../stored/scripts.js";
import { PART_BYTES, readSnapshot, writeSnapshot } from "../stored/snapshot.js";
import { type Store, timeOf } from "../stored/store.js";
import { Writer } from "./writer.js";

export const PAUSE_MS = 25;
const LATE_TRIES = 3;

/** Applies the log to its end. False if the log has left the copy behind. */
export async function catchUp(store: Store, copy: Copy): Promise<boolean> {
  for (;;) {
    const { status, entries } = await store.sync(copy.position, "time");
    for (const { id, entry } of entries) {
      copy.apply(entry, timeOf(id));
      copy.position = id;
    }
    if (status !== MORE) return status === CURRENT || status === HELD;
  }
}

/** Nothing, if another process came first. */
async function create(store: Store, filter: Filter, time: number): Promise<Copy | undefined> {
  const lease = await takeLease(store, "create", filter.byteLength);
  if (!lease) return undefined;
  // Keys that it starts with count as an entry which no log has, so that no copy takes it for empty.
  const writers: [string, number, number][] =
    filter.estimatedKeyCount() > 0 ? [[new Writer(0).name, 1, time]] : [];
  const state = { time, writers, horizon: 0, claims: [] };
  const kind = await loadKind(filter.variant);
  // By way of its bytes, to put it on Redis's clock and out of the caller's reach.
  const copy = await Copy.load(kind, filter.toChunks(), state, hasherOf(filter));
  const position = await writeSnapshot(store, lease, copy, "");
  if (position === undefined) return undefined;
  copy.position = position;
  return copy;
}

/** Loads the stored filter. If there is none, and no running copy puts one back, stores `fresh`. */
export async function join(store: Store, fresh: Filter | undefined, secret: Secret): Promise<Copy> {
  const { connection } = store;
  let pin: Lease | undefined;
  let lateTries = 0;
  let lackingSince: number | undefined;

  async function attempt(): Promise<Copy | undefined> {
    const { isWhole, isAbsent, isHeld, snapshot, time } = await store.describe();
    if (isWhole && snapshot) {
      lackingSince = undefined;
      const copy = await readSnapshot(store, snapshot, secret);
      if (copy && (await catchUp(store, copy))) return copy;
      pin = await takeLease(store, "pin", snapshot.parts * PART_BYTES, pin);
      return undefined;
    }
    lackingSince ??= performance.now();
    if (isHeld || performance.now() - lackingSince < HOLD_MS) return undefined;
    if (isAbsent && fresh) return create(store, fresh, time);
    throw cannotOpen(connection, isAbsent ? "missing" : "evicted");
  }

  try {
    for (const end = performance.now() + HOLD_MS + connection.timeoutMs; ; await sleep(PAUSE_MS)) {
      let trouble: unknown;
      try {
        const copy = await attempt();
        if (copy) return copy;
      } catch (error) {
        if (!isTransient(error)) throw error;
        trouble = error;
        lackingSince = undefined;
      }
      // One load of a large filter can take longer than the time-out, and writers can outrun it.
      if (performance.now() > end && (trouble || ++lateTries > LATE_TRIES)) {
        throw trouble ?? connection.unavailable("mending");
      }
    }
  } finally {
    if (pin) await endLease(store, pin);
  }
}
