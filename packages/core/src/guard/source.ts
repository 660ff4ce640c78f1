// Keys for work that outlasts a call: copies that their owner cannot change, and sources to rebuild from.

import { type Batch, type IdArray, isBatch, type PackedKeys } from "../batch/batch.js";
import { checkBatch } from "../batch/drivers.js";
import { describe, typeError } from "../errors.js";
import { checkKey, isBytes, type Key } from "../keys/key.js";

/** Keys, or pages of keys, or a mix. */
export type Keys = Batch | Iterable<Key | Batch> | AsyncIterable<Key | Batch>;

/** Gives every key there is. It is called afresh for each rebuild. */
export type KeySource = () => Keys | PromiseLike<Keys>;

const PAGE_KEYS = 8192;
/** How long a source may hold the event loop. */
const TURN_MS = 10;

/** Checks a key, and copies it if it is bytes. `index` is its place in a batch. */
export function copyKey(key: unknown, index?: number): Key {
  checkKey(key, index);
  return typeof key === "object" ? new Uint8Array(key) : key;
}

/** Checks a batch of any kind, and copies it to an array. */
export function copyBatch(call: "hasBatch" | "addBatch", batch: Batch): Key[] {
  const form = checkBatch(call, batch);
  const count = form.count(batch);
  const keys = new Array<Key>(count);
  if ("hasher" in batch) throw typeError(`${call} needs keys here, and not their hashes`);
  if ("bytes" in batch) {
    form.check(batch, 0, count);
    const { bytes, starts, ends } = batch as PackedKeys;
    for (let i = 0; i < count; i++) keys[i] = new Uint8Array(bytes.subarray(starts[i], ends[i]));
  } else {
    for (let i = 0; i < count; i++) keys[i] = copyKey((batch as Key[] | IdArray)[i], i);
  }
  return keys;
}

async function* readPages(source: KeySource, signal: AbortSignal): AsyncGenerator<Key[]> {
  const given: unknown = await source();
  // An array is copied, since removing an element meanwhile would make the reading skip another.
  let items = Array.isArray(given) ? given.slice() : given;
  if (isBatch(items) && !(Symbol.iterator in (items as object))) items = [items];
  const isObject = typeof items === "object" && items !== null && !isBytes(items);
  if (
    !isObject ||
    !(Symbol.iterator in (items as object) || Symbol.asyncIterator in (items as object))
  ) {
    throw typeError(
      `the function for the keys must give an iterable or an async iterable of keys or of pages ` +
        `of keys, got ${describe(given)}`,
    );
  }
  let page: Key[] = [];
  const take = (item: unknown): boolean => {
    if (typeof item !== "object" || !isBatch(item)) page.push(copyKey(item));
    else for (const key of copyBatch("addBatch", item as Batch)) page.push(key);
    return page.length >= PAGE_KEYS;
  };
  let turnStart = performance.now();
  async function* flush(): AsyncGenerator<Key[]> {
    const full = page;
    page = [];
    for (let from = 0; from < full.length; from += PAGE_KEYS) {
      yield full.slice(from, from + PAGE_KEYS);
      if (performance.now() - turnStart < TURN_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      turnStart = performance.now();
    }
  }
  if (Symbol.asyncIterator in (items as object)) {
    for await (const item of items as AsyncIterable<unknown>) {
      signal.throwIfAborted();
      if (take(item)) yield* flush();
    }
  } else {
    for (const item of items as Iterable<unknown>) if (take(item)) yield* flush();
  }
  yield* flush();
}

/** Reads a source as arrays of checked keys. An abort takes effect even while the source hangs. */
export async function* pagesOf(source: KeySource, signal: AbortSignal): AsyncGenerator<Key[]> {
  const pages = readPages(source, signal);
  let abort = (): void => {};
  const onAbort = (): void => abort();
  signal.addEventListener("abort", onAbort);
  try {
    for (;;) {
      signal.throwIfAborted();
      const { done, value } = await new Promise<IteratorResult<Key[]>>((resolve, reject) => {
        abort = () => reject(signal.reason);
        pages.next().then(resolve, reject);
      });
      if (done) return;
      yield value;
    }
  } finally {
    signal.removeEventListener("abort", onAbort);
    // Lets the source close its cursor, whenever it gets that far.
    pages.return(undefined).catch(() => {});
  }
}
