import { parseArgs } from "node:util";
import { batches, fill } from "./fill.js";

const { values } = parseArgs({
  options: { threads: { type: "string", default: "1" }, keys: { type: "string", default: "1e8" } },
});
const threads = Number(values.threads);
const keys = Number(values.keys);
const within = (value: number, max: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= max;
if (!within(threads, 64) || !within(keys, 1e8)) {
  console.error("--threads must be a whole number from 1 to 64, and --keys one from 1 to 1e8");
  process.exit(2);
}

const start = performance.now();
const filter = await fill(keys, threads);
filter.add("123456789");
const seconds = (performance.now() - start) / 1000;

function countPresent(from: number, to: number): number {
  let present = 0;
  for (const batch of batches(from, to)) {
    const answers = filter.hasBatch(batch);
    for (let i = 0; i < answers.length; i++) present += answers[i];
  }
  return present;
}

const TRIALS = 2_000_000;
const errorRate = countPresent(1e9, 1e9 + TRIALS) / TRIALS;
const count = (value: number): string => value.toLocaleString("en");
const percent = (rate: number): string => `${(100 * rate).toFixed(3)}%`;

console.log(`Added ${count(keys + 1)} keys in ${seconds.toFixed(2)} s on ${threads} thread(s)`);
for (const key of ["123456789", "234567890"]) {
  console.log(`"${key}": ${filter.has(key) ? "probably present" : "certainly absent"}`);
}
console.log(`Added keys reported absent: ${count(keys - countPresent(0, keys))}`);
console.log(`Error rate: ${percent(errorRate)} on ${count(TRIALS)} absent keys`);
console.log(
  `Memory: ${(filter.byteLength / 2 ** 20) | 0} MiB, ${(filter.bits / keys).toFixed(1)} bits a key`,
);
