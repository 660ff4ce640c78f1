// Loads the first few bytes of a 4 GiB filter, and reports how far the memory in buffers rose.

import { BloomFilter } from "@maybeset/standard";

const filter = new BloomFilter({ bits: 2 ** 35, hashes: 4 });
const [header, piece] = filter.toChunks();
const short = Buffer.concat([header, piece.subarray(0, 1000)]);

const before = process.memoryUsage().arrayBuffers;
let mostAllocated = 0;
const reasons = [];
for (const load of [
  async () => BloomFilter.fromBytes(short),
  () => BloomFilter.fromChunks([short]),
  () => BloomFilter.fromChunks([header, piece, piece], { maxBytes: 2 ** 30 }),
]) {
  reasons.push(await load().catch((error) => error.reason));
  mostAllocated = Math.max(mostAllocated, process.memoryUsage().arrayBuffers - before);
}
// The filter is used here, so that its collection cannot hide an allocation.
console.log(JSON.stringify({ reasons, mostAllocated, bits: filter.bits }));
