// A large table is probed about a quarter faster in the order of its memory than at random, and the
// second thread has the time to sort. The top bits of a hash's second word pick a cuckoo region.

const BITS = 11;
const next = new Int32Array(2 ** BITS);

/** Writes hashes to `sorted`, and where each went to `places`. Equal ones keep their order. */
export function sortHashes(words: Int32Array, sorted: Int32Array, places: Int32Array): void {
  next.fill(0);
  for (let at = 1; at < words.length; at += 4) next[words[at] >>> (32 - BITS)]++;
  for (let group = 0, sum = 0; group < next.length; group++) {
    const count = next[group];
    next[group] = sum;
    sum += count;
  }
  for (let i = 0; i < places.length; i++) {
    const at = i << 2;
    const place = next[words[at | 1] >>> (32 - BITS)]++;
    const to = place << 2;
    places[i] = place;
    sorted[to] = words[at];
    sorted[to | 1] = words[at | 1];
    sorted[to | 2] = words[at | 2];
    sorted[to | 3] = words[at | 3];
  }
}

/** From the answers for sorted hashes to those for their keys. */
export function inKeyOrder(answers: Uint8Array, places: Int32Array): Uint8Array {
  const inOrder = new Uint8Array(places.length);
  for (let i = 0; i < places.length; i++) inOrder[i] = answers[places[i]];
  return inOrder;
}
