// Replacing one generation with another while clients read and write. Whichever step the process
// dies at, readers are left with a generation that has every key, or with none.

import type { Table } from "@maybeset/core/internal";
import type { FilterContext } from "../stored/context.js";
import type { Generation, Shape } from "../stored/generation.js";
import { fullError, regionError } from "../stored/outcome.js";
import { waitForStaleViews } from "../stored/pointer.js";
import { BUILDING, CREATE, RESTORE, RETIRE } from "../stored/region-scripts.js";
import {
  allRegions,
  inGroups,
  runOnRegion,
  sealRegion,
  setBitLimit,
  unlinkRegions,
} from "../stored/regions.js";
import type { RebuildLock } from "./lock.js";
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
async function removeLeftovers(context: FilterContext, { view }: RebuildLock): Promise<void> {
  for (const generation of [...view.generations, context.pointer.lastCurrent]) {
    if (generation && generation.id !== view.current?.id) await unlinkRegions(context, generation);
  }
}

async function build(
  context: FilterContext,
  lock: RebuildLock,
  generation: Generation,
  { fill, refusesFull, signal: stop }: Replacement,
): Promise<void> {
  const signal = stop ? AbortSignal.any([stop, lock.signal]) : lock.signal;
  const old = lock.view.current;
  context.hashers.checkMayReplace(old);
  await removeLeftovers(context, lock);
  // The pointer names the generation before its regions exist, so that the next rebuilder can clean
  // up after a crash. An add that finds no region yet came before the fill, which will see its key.
  await lock.update({ next: JSON.stringify(generation), previous: "" });
  const everyoneWritesBoth = waitForStaleViews();
  for (const region of allRegions(generation)) {
    signal.throwIfAborted();
    const [state] = await runOnRegion(context, CREATE, generation, region);
    if (state !== BUILDING) throw regionError(context.connection, state);
  }
  await everyoneWritesBoth;
  const { now: fillStart } = await lock.update({ unsettled: "" });

  const table = await fill?.(generation, signal);
  for (const region of allRegions(generation)) {
    signal.throwIfAborted();
    const setBits = await sealRegion(context, generation, region, table);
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
  await lock.update(changes, fillStart);
}

/** Adds go on reaching the old generation until nobody can be reading it. */
async function retire(context: FilterContext, old: Generation): Promise<void> {
  await inGroups(allRegions(old), (region) => runOnRegion(context, RETIRE, old, region));
  await waitForStaleViews();
  await unlinkRegions(context, old);
}

/** Builds a generation and makes it current, and resolves to its id. Releases the lock, whatever happens. */
export async function replace(
  context: FilterContext,
  lock: RebuildLock,
  replacement: Replacement,
): Promise<string> {
  const generation = newGeneration(context, replacement.shape);
  try {
    await build(context, lock, generation, replacement);
  } catch (error) {
    // The last step may have taken effect though its reply was lost. Releasing shows whether it did.
    const view = await lock.release({ next: "" }).catch(() => undefined);
    if (view && view.current?.id !== generation.id) {
      await unlinkRegions(context, generation).catch(() => {});
    }
    throw error;
  }
  // The new generation is in use, so the call has succeeded. The next rebuild finishes any tidying.
  const old = lock.view.current;
  const tidied = await (old ? retire(context, old) : Promise.resolve()).then(
    () => ({ previous: "" }),
    () => ({}),
  );
  await lock.release(tidied).catch(() => {});
  return generation.id;
}

/** Marks the current generation as readable again, with the bits it has left. Releases the lock. */
export async function restore(
  context: FilterContext,
  lock: RebuildLock,
  current: Generation,
): Promise<void> {
  try {
    context.hashers.checkMayReplace(current);
    await removeLeftovers(context, lock);
    for (const region of allRegions(current)) await runOnRegion(context, RESTORE, current, region);
    if (!lock.view.settled) await waitForStaleViews();
    const changes = { next: "", previous: "", doubted: "", unsettled: "", partial: "1" };
    await lock.update(changes, lock.view.now);
  } finally {
    await lock.release().catch(() => {});
  }
}
