import type { ReadonlyFilter } from "@maybeset/core";
import { checkOptions, contentsOf, describe, typeError } from "@maybeset/core/internal";
import type { FilterOf, Variant } from "@maybeset/variants";
import {
  FilterFile,
  type MutableVariant,
  UPDATE_OPTIONS,
  type UpdateOptions,
} from "./filter-file.js";
import type { LockOptions } from "./lock/acquire.js";

async function whileLocked<Result>(
  path: string | URL,
  options: LockOptions,
  work: (file: FilterFile) => Promise<Result>,
): Promise<Result> {
  const file = await FilterFile.lock(path, options);
  try {
    file.lock.keepFresh();
    return await work(file);
  } finally {
    file.lock.release();
  }
}

/**
 * Writes a filter to a file, and resolves once it is on disk. A crash or a full disk leaves the
 * old file or the new one, whole. To keep the keys of other writers, use `updateFilter`.
 */
export async function saveFilter(
  path: string | URL,
  filter: ReadonlyFilter,
  options: LockOptions = {},
): Promise<void> {
  checkOptions(options, ["signal", "onWait"]);
  if (typeof filter?.toChunks !== "function") {
    throw typeError(`saveFilter needs a path and then a filter, got ${describe(filter)}`);
  }
  await whileLocked(path, options, (file) => file.save(filter.toChunks()));
}

/**
 * Loads a filter, lets `update` change it, and saves it, while other writers wait. If `update`
 * returns a filter, as `union` does, that one is saved. If it throws, the file stays as it was.
 * It must not save to the same file itself: that would wait for its own lock.
 */
export async function updateFilter<V extends Variant = MutableVariant>(
  path: string | URL,
  update: (filter: FilterOf[V]) => unknown,
  options: UpdateOptions<V> = {},
): Promise<FilterOf[V]> {
  checkOptions(options, UPDATE_OPTIONS);
  if (typeof update !== "function") {
    throw typeError(`updateFilter needs a path and then a function, got ${describe(update)}`);
  }
  return whileLocked(path, options, async (file) => {
    const filter = await file.load(options);
    const result = await update(filter);
    const updated = contentsOf(result) ? (result as FilterOf[V]) : filter;
    await file.save(updated.toChunks());
    return updated;
  });
}
