// Replacing one generation with another while clients read and write. Whichever step the process
// dies at, readers are left with a generation that has every key, or with none.

import type { Table } from "@maybeset/core/internal";
import type { Generation, Shape } from "../stored/generation.js";
import { fullError, regionError } from "../stored/outcome.js";
import { outwaitViews } from "../stored/pointer.js";
import { BUILDING, CREATE, RESTORE, RETIRE } from "../stored/region-scripts.js";
import {
  allRegions,
  inGroups,
  runOnRegion,
  sealRegion,
  setBitLimit,
  unlinkRegions,
} from "../stored/regions.js";
import type { Store } from "../stored/store.js";
import type { Lease } from "./lease.js";
import { newGeneration } from "./placement.js";

export interface Replacement {
  readonly shape: Shape;
  /**
   * Puts keys into the generation, or resolves to a table of them. It starts only once every
   * client's adds reach the generation too. Without it the filter starts empty.
   */
  readonly fill?: (generation: Generation, signal: AbortSignal) => Promise<Table | undefined>;
  /** Gives up, leaving the old generation in place, if the new one comes out full. */
  readonly refusesFull?: boolean;
  readonly signal?: AbortSignal;
}

/** Removes what dead rebuilders left behind, and the generation of a lost pointer if we knew it. */
async function removeLeftovers(store: Store, { view }: Lease): Promise<void> {
  for (const generation of [...view.generations, store.pointer.lastCurrent]) {
    if (generation && generation.id !== view.current?.id) await unlinkRegions(store, generation);
  }
}

async function build(
  store: Store,
  lease: Lease,
  generation: Generation,
  { fill, refusesFull, signal: stop }: Replacement,
): Promise<void> {
  const signal = stop ? AbortSignal.any([stop, lease.signal]) : lease.signal;
  const old = lease.view.current;
  store.hashers.checkMayReplace(old);
  await removeLeftovers(store, lease);
  // Named before it is made, so that the next rebuilder can find it. An add that comes too early
  // for a region also comes before the fill.
  await lease.update({ next: JSON.stringify(generation), previous: "" });
  const everyoneWritesBoth = outwaitViews();
  for (const region of allRegions(generation)) {
    signal.throwIfAborted();
    const [state] = await runOnRegion(store, CREATE, generation, region);
    if (state !== BUILDING) throw regionError(store.connection, state);
  }
  await everyoneWritesBoth;
  const { now: fillStart } = await lease.update({ unsettled: "" });

  const table = await fill?.(generation, signal);
  for (const region of allRegions(generation)) {
    signal.throwIfAborted();
    const setBits = await sealRegion(store, generation, region, table);
    if (refusesFull && setBits > setBitLimit(generation)) {
      throw fullError(generation);
    }
  }
  const changes = {
    current: JSON.stringify(generation),
    next: "",
    previous: old ? JSON.stringify(old) : "",
    doubted: "",
    partial: fill ? "" : "1",
  };
  await lease.update(changes, fillStart);
}

/** Adds go on reaching the old generation until nobody can be reading it. */
async function retire(store: Store, old: Generation): Promise<void> {
  await inGroups(allRegions(old), (region) => runOnRegion(store, RETIRE, old, region));
  await outwaitViews();
  await unlinkRegions(store, old);
}

/** Builds a generation and makes it current, and resolves to its id. Releases the lease, whatever happens. */
export async function replace(
  store: Store,
  lease: Lease,
  replacement: Replacement,
): Promise<string> {
  const generation = newGeneration(store, replacement.shape);
  try {
    await build(store, lease, generation, replacement);
  } catch (error) {
    // The last step may have taken effect though its reply was lost. Releasing settles that.
    const view = await lease.release({ next: "" }).catch(() => undefined);
    if (view && view.current?.id !== generation.id) {
      await unlinkRegions(store, generation).catch(() => {});
    }
    throw error;
  }
  // The new generation is in use, so the call has succeeded. The next rebuild finishes any tidying.
  const old = lease.view.current;
  const tidied = await (old ? retire(store, old) : Promise.resolve()).then(
    () => ({ previous: "" }),
    () => ({}),
  );
  await lease.release(tidied).catch(() => {});
  return generation.id;
}

/** Believes the current generation again, with whatever bits it has left. Releases the lease. */
export async function restore(store: Store, lease: Lease, current: Generation): Promise<void> {
  try {
    store.hashers.checkMayReplace(current);
    await removeLeftovers(store, lease);
    for (const region of allRegions(current)) await runOnRegion(store, RESTORE, current, region);
    if (!lease.view.settled) await outwaitViews();
    const changes = { next: "", previous: "", doubted: "", unsettled: "", partial: "1" };
    await lease.update(changes, lease.view.now);
  } finally {
    await lease.release().catch(() => {});
  }
}
