import type { Search } from "./search.js";

/**
 * Batches all the searches that are requested in the same tick into one, so that they share reads.
 */
export function gathering(search: Search): Search {
  let waiting: Int32Array[] = [];
  let length = 0;
  let answers: Promise<Uint8Array>;

  function searchAll(): Promise<Uint8Array> {
    const all = new Int32Array(length);
    // Filling from the end also brings `length` back to 0, for the next search.
    for (const hashes of waiting.reverse()) {
      length -= hashes.length;
      all.set(hashes, length);
    }
    waiting = [];
    return search(all);
  }

  return async (hashes) => {
    if (waiting.length === 0) answers = Promise.resolve().then(searchAll);
    const from = length / 4;
    waiting.push(hashes);
    length += hashes.length;
    return (await answers).slice(from, from + hashes.length / 4);
  };
}
