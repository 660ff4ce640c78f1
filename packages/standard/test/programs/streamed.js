// Streams a filter of the given number of bits into another. The rise in memory is the loaded
// filter, plus whatever saving and loading hold on to. The first is nearly empty, and takes little.

import { Readable } from "node:stream";
import { BloomFilter } from "@maybeset/standard";

const keys = Uint32Array.from({ length: 10_000 }, (_, i) => i);
const bits = Number(process.argv[2]);
const filter = BloomFilter.from(keys.subarray(0, 5000), { bits, hashes: 4 });
const before = process.memoryUsage.rss();
const loaded = await BloomFilter.fromChunks(Readable.from(filter.toChunks()));
console.log(
  JSON.stringify({
    byteLength: loaded.byteLength,
    equal: loaded.equals(filter),
    present: loaded.hasBatch(keys).reduce((sum, answer) => sum + answer, 0),
    peakBytes: 1024 * process.resourceUsage().maxRSS - before,
  }),
);
