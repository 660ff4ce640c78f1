// A filter file that is only asked. A seekable one is searched in place until loading it is cheaper.

import { stat } from "node:fs/promises";
import { loadHeader, openFilter } from "@maybeset/files";
import { loadKind } from "@maybeset/variants";
import { onFile } from "../failure.js";
import { load } from "../filters/file.js";
import { secretOf, storedHasher } from "../filters/hasher.js";
import type { KeyOptions } from "../options.js";
import { storeOf } from "./filter-store.js";
import type { Store } from "./store.js";

/** A file below this size loads sooner than the code that would search it. So does a pipe, of size 0. */
const SMALL_BYTES = 2 ** 18;
/** Loading this many bytes takes about as long as one lookup in place. */
const BYTES_PER_LOOKUP = 4096;

export async function withFileStore(
  path: string,
  options: KeyOptions,
  run: (store: Store) => Promise<void>,
): Promise<void> {
  const { size } = await onFile(path, stat(path));
  const runLoaded = async (): Promise<void> =>
    run(await storeOf(await load(path, options), "hasBatch"));
  const header = size > SMALL_BYTES && (await onFile(path, loadHeader(path)));
  if (!header || (await loadKind(header.variant)).can.add) return runLoaded();
  const hasher = storedHasher(path, header, options);
  // Loading either works, for a filter that is not seekable, or says what is wrong with the file.
  const inPlace = await openFilter(path, { secret: secretOf(options) }).catch(() => undefined);
  if (!inPlace) return runLoaded();
  let lookupsLeft = size < process.availableMemory() ? size / BYTES_PER_LOOKUP : Infinity;
  let loading: ReturnType<typeof load> | undefined;
  const answer: Store["answer"] = async ({ records, hashes }) => {
    lookupsLeft -= records.answers.length;
    if (lookupsLeft < 0) loading ??= load(path, options);
    const answers = loading
      ? loading.then((all) => all.hasBatch(hashes))
      : inPlace.hasBatch(hashes);
    records.answers.set(await onFile(path, answers));
  };
  return run({ hasher, answer }).finally(inPlace.close);
}
