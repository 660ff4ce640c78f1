// Filter files, with errors and waits put in the command's words.

import type { ReadonlyFilter } from "@maybeset/core";
import { checkReplaceable } from "@maybeset/files";
import { FilterFile, loadChecked } from "@maybeset/files/internal";
import type { AnyFilter } from "@maybeset/variants";
import { isAddress, isInRedis } from "../address.js";
import { notAFile, onFile } from "../failure.js";
import type { KeyOptions } from "../options.js";
import { progress } from "../progress.js";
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
  work: (file: FilterFile) => Promise<Result>,
): Promise<Result> {
  tidyOnSignals();
  const file = await progress.waitFor(path, (onWait) =>
    onFile(path, FilterFile.lock(path, { onWait })),
  );
  return onFile(path, work(file)).finally(() => file.lock.release());
}

export function save(path: string, filter: ReadonlyFilter): Promise<void> {
  return whileLocked(path, (file) => {
    progress.show(`saving ${path}`);
    return file.save(filter.toChunks());
  });
}
