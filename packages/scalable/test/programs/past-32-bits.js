// Grows a filter whose first layer is just over 2^31 bits. Filling that takes 35 million keys, so
// the layer is saved as full instead, with a few keys in it.

import { hash128 } from "@maybeset/core";
import { ScalableBloomFilter } from "@maybeset/scalable";

const keys = Uint32Array.from({ length: 4000 }, (_, i) => i);
const sum = (answers) => answers.reduce((total, answer) => total + answer, 0);
const capacity = 35_000_000;

function* savedAsFull(filter) {
  const checksum = new Uint32Array(4);
  let piece = 0;
  for (let chunk of filter.toChunks()) {
    // Only the key count takes 8 bytes, and only the checksum 16.
    if (chunk.length === 16) break;
    if (chunk.length === 8) chunk = new Uint8Array(Float64Array.of(capacity).buffer);
    for (const [i, word] of hash128(chunk, piece++).entries()) checksum[i] ^= word;
    yield chunk;
  }
  yield new Uint8Array(checksum.buffer);
}

const first = new ScalableBloomFilter({ errorRate: 1e-12, capacity });
first.addAll(keys.subarray(0, 1000));
const filter = await ScalableBloomFilter.fromChunks(savedAsFull(first));
const old = sum(filter.hasBatch(keys));
const fresh = filter.addAll(keys.subarray(0, 3000));
const layerBits = filter.layers.map(({ layout }) => 512 * layout.regions * layout.blocksPerRegion);
console.log(JSON.stringify({ layerBits, old, fresh, present: sum(filter.hasBatch(keys)) }));
