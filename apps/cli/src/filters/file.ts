// Filter files, with errors and waits put in the command's words.

import type { ReadonlyFilter } from "@maybeset/core";
import { type Hasher, hasherDifference, hasherOf } from "@maybeset/core/internal";
import { checkReplaceable, loadHeader } from "@maybeset/files";
import { FilterFile, loadChecked } from "@maybeset/files/internal";
import type { AnyFilter, Variant } from "@maybeset/variants";
import { isAddress, isInRedis } from "../address.js";
import { notAFile, onFile } from "../failure.js";
import type { KeyOptions } from "../options.js";
import type { Progress } from "../progress.js";
import { tidyOnSignals } from "../signals.js";
import { type Ability, requireAbility } from "./abilities.js";
import { secretOf, storedHasher } from "./hasher.js";

/** Refuses a filter that the flags disagree with, or that lacks `ability`. */
export function load(path: string, options: KeyOptions, ability?: Ability): Promise<AnyFilter> {
  const loading = loadChecked(path, { secret: secretOf(options) }, async (header) => {
    if (ability) await requireAbility(path, header.variant, ability);
    storedHasher(path, header, options);
  });
  return onFile(path, loading);
}

/** What it takes to hash keys for a filter file before it is loaded. */
export interface Expected {
  readonly variant: Variant;
  readonly hasher: Hasher;
}

/** The checks of `load`, from the header alone. */
export async function inspect(
  path: string,
  options: KeyOptions,
  ability: Ability,
): Promise<Expected> {
  const header = await onFile(path, loadHeader(path));
  await requireAbility(path, header.variant, ability);
  return { variant: header.variant, hasher: storedHasher(path, header, options) };
}

/** Fails before the work if `save` would refuse after it. */
export async function checkOutput(path: string): Promise<void> {
  if (path === "-") throw new Error("a filter goes to a file, not to standard output");
  if (isInRedis(path)) {
    throw new Error("a filter in Redis is made by add or by dedupe --state, and not with -o");
  }
  if (isAddress(path)) throw notAFile(path);
  await onFile(path, checkReplaceable(path));
}

export async function whileLocked<Result>(
  path: string,
  progress: Progress,
  work: (file: FilterFile) => Promise<Result>,
): Promise<Result> {
  tidyOnSignals();
  const file = await progress.waitFor(path, (onWait) =>
    onFile(path, FilterFile.lock(path, { onWait })),
  );
  return onFile(path, work(file)).finally(() => file.lock.release());
}

export function save(path: string, filter: ReadonlyFilter, progress: Progress): Promise<void> {
  return whileLocked(path, progress, (file) => {
    progress.show(`saving ${path}`);
    return file.save(filter.toChunks());
  });
}

/** `F` is what the ability that `inspect` was given makes of the filter. */
export function update<F extends AnyFilter>(
  path: string,
  options: KeyOptions,
  expected: Expected,
  progress: Progress,
  change: (filter: F) => Promise<void>,
): Promise<F> {
  return whileLocked(path, progress, async (file) => {
    const filter = await load(path, options);
    if (
      filter.variant !== expected.variant ||
      hasherDifference(hasherOf(filter), expected.hasher)
    ) {
      throw new Error(`${path}: was built again, with other options, while the input was read`);
    }
    await change(filter as F);
    progress.show(`saving ${path}`);
    await file.save(filter.toChunks());
    return filter as F;
  });
}
