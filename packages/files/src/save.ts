import type { Filter, Variant } from "@maybeset/core";
import { checkOptions, contentsOf, describe, typeError } from "@maybeset/core/internal";
import { onExit } from "./dependencies.js";
import { Draft } from "./draft.js";
import { type FilterOf, type LoadFilterOptions, loadFilter } from "./load.js";
import { type LockOptions, lock } from "./lock.js";
import { checkReplaceable, realTarget } from "./target.js";

export interface UpdateOptions<V extends Variant = Variant>
  extends LockOptions,
    LoadFilterOptions<V> {
  /** Makes the filter if the file is missing or empty. Default: that is an error. */
  create?: () => FilterOf[V] | Promise<FilterOf[V]>;
}

/** Replaces the file with what `produce` gives, holding its lock from before that is called. */
async function replace<F extends Filter>(
  path: string | URL,
  options: LockOptions,
  produce: (isEmpty: boolean) => Promise<F>,
): Promise<F> {
  // Checked first too, so that no lock is made beside something like /dev/null.
  await checkReplaceable(path);
  const target = await realTarget(path);
  const release = await lock(target, options);
  const draft = new Draft(target);
  const forget = onExit(() => draft.remove());
  try {
    await draft.start();
    const old = await checkReplaceable(path);
    const filter = await produce(!old?.size);
    await draft.commit(filter.toChunks(), old);
    return filter;
  } finally {
    await draft.close();
    draft.remove();
    forget();
    await release();
  }
}

/**
 * Writes a filter to a file, and resolves once it is on disk. A crash or a full disk leaves the
 * old file or the new one, whole. To keep the keys of other writers, use `updateFilter`.
 */
export async function saveFilter(
  path: string | URL,
  filter: Filter,
  options: LockOptions = {},
): Promise<void> {
  checkOptions(options, ["signal", "onWait"]);
  if (typeof filter?.toChunks !== "function") {
    throw typeError(`saveFilter needs a path and then a filter, got ${describe(filter)}`);
  }
  await replace(path, options, async () => filter);
}

/**
 * Loads a filter, lets `update` change it, and saves it, while other writers wait. If `update`
 * returns a filter, as `union` does, that one is saved. If it throws, the file stays as it was.
 * It must not save to the same file itself: that would wait for its own lock.
 */
export async function updateFilter<V extends Variant = Variant>(
  path: string | URL,
  update: (filter: FilterOf[V]) => unknown,
  options: UpdateOptions<V> = {},
): Promise<FilterOf[V]> {
  checkOptions(options, ["create", "variant", "maxBytes", "signal", "onWait"]);
  if (typeof update !== "function") {
    throw typeError(`updateFilter needs a path and then a function, got ${describe(update)}`);
  }
  const { create, signal, onWait, ...loading } = options;
  return replace(path, { signal, onWait }, async (isEmpty) => {
    const filter = await (isEmpty && create ? create() : loadFilter(path, loading));
    const result = await update(filter);
    return contentsOf(result) ? (result as FilterOf[V]) : filter;
  });
}
