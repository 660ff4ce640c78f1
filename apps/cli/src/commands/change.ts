// `add` and `delete`. Each reads all its input first, so that bad input changes nothing, and a slow
// input holds up no other writer.

import type { FilterThatCan, HashedKeys, Hasher } from "@maybeset/core/internal";
import { hasherDifference, hasherOf } from "@maybeset/core/internal";
import { loadHeader } from "@maybeset/files";
import { type AnyFilter, loadKind } from "@maybeset/variants";
import { isInRedis } from "../address.js";
import { onFile } from "../failure.js";
import { requireAbility } from "../filters/abilities.js";
import { load, whileLocked } from "../filters/file.js";
import { tooFull, unlessFull, withMargin } from "../filters/fullness.js";
import { storedHasher } from "../filters/hasher.js";
import { KeyCounter } from "../hashes/key-counter.js";
import { spool } from "../hashes/spool.js";
import { type InputOptions, withSource } from "../input/options.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlaps } from "../output/overlap.js";
import { progress } from "../progress.js";

/** This many keys hold up the event loop, and so the timer that keeps the lock fresh. */
const LONG_CHANGE_KEYS = 1e6;

const CHANGES = {
  add: { call: "addBatch", counted: "added" },
  delete: { call: "deleteBatch", counted: "deleted" },
} as const;

async function changeFilter(
  change: keyof typeof CHANGES,
  path: string,
  files: string[],
  options: InputOptions,
): Promise<void> {
  const { call, counted } = CHANGES[change];
  const sources = sourcesOf(files);
  await refuseOverlaps([path], sources);
  const counter = new KeyCounter();
  let changed = 0;
  const read = (hasher: Hasher): Promise<Iterable<HashedKeys>> =>
    spool(counter.count(readHashes(sources, options, hasher)), hasher);
  const count = (answers: Uint8Array): void => {
    for (let i = 0; i < answers.length; i++) changed += answers[i];
  };
  const report = (name: string, filter: AnyFilter): Promise<void> =>
    reportWritten(name, filter, { lines: progress.lines, [counted]: changed }, options);

  if (isInRedis(path)) {
    const { withFilter } = await import("../redis/open.js");
    const making = withSource(options, sources);
    return withFilter(path, making, change === "add", async (filter, shown) => {
      if (!(await loadKind(filter.variant)).can[change]) {
        throw new Error(`${shown}: ${filter.variant} filters cannot ${change}`);
      }
      for (const hashes of await read(filter.hasher)) count(await filter[call](hashes));
      await report(shown, (await filter.download()) as AnyFilter);
    });
  }

  const header = await onFile(path, loadHeader(path));
  await requireAbility(path, header.variant, change);
  const kind = await loadKind(header.variant);
  const hasher = storedHasher(path, header, options);
  const input = await read(hasher);
  const updated = await whileLocked(path, async (file) => {
    const filter = (await load(path, options)) as AnyFilter & FilterThatCan<"delete">;
    if (filter.variant !== header.variant || hasherDifference(hasherOf(filter), hasher)) {
      throw new Error(`${path}: was built again, with other options, while the input was read`);
    }
    const needed = withMargin(filter.estimatedKeyCount()) + (change === "add" ? counter.enough : 0);
    const changeAll = (): true => {
      for (const hashes of input) count(filter[call](hashes));
      return true;
    };
    if (counter.total > LONG_CHANGE_KEYS) file.lock.keepFresh();
    if (!unlessFull(kind, filter, changeAll)) throw tooFull(path, filter, needed, "build it again");
    progress.show(`saving ${path}`);
    await file.save(filter.toChunks());
    return filter;
  });
  await report(path, updated);
}

export const add = changeFilter.bind(undefined, "add");
export const remove = changeFilter.bind(undefined, "delete");
