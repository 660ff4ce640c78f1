// The adds of examples/hundred-million, beside the same adds in bloomfilter.

import { fill, SIZE } from "@maybeset/example-hundred-million";
import { BloomFilter as PeerFilter } from "bloomfilter";
import { median } from "simple-statistics";
import { table } from "../filters/report.js";

const KEYS = 1e8;
const ROUNDS = 3;

const RUNS: Record<string, () => unknown> = {
  bloomfilter() {
    const filter = new PeerFilter(SIZE.bits, SIZE.hashes);
    for (let key = 0; key < KEYS; key++) filter.add(key);
  },
  "maybeset, one thread": () => fill(KEYS, 1),
  "maybeset, two threads": () => fill(KEYS, 2),
};

const times = Object.keys(RUNS).map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, run] of Object.values(RUNS).entries()) {
    const start = performance.now();
    await run();
    times[i].push((performance.now() - start) / 1000);
  }
}
const seconds = times.map((all) => median(all));
const rows = Object.keys(RUNS).map((name, i) => [
  name,
  seconds[i].toFixed(2),
  i > 0 ? `${(seconds[i - 1] / seconds[i]).toFixed(2)}x` : "",
]);
console.log(table(["100 million adds", "seconds", "speed against the row above"], rows, 1));
