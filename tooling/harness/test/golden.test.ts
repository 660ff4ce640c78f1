// What users have saved must open in every later release. If a test here fails, the format has
// changed: fix the code, and leave the files and the pinned values as they are.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { planLayout, readHeader } from "@maybeset/core";
import { planLayers } from "@maybeset/scalable";
import { expect, test } from "vitest";
import { counting, scalable, standard } from "./subjects.ts";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

const KEYS = [
  ...[...ids(500)].flatMap((i) => [i, `user:${i}`, `小狗${i}`, Uint8Array.of(255, i, i >> 8)]),
  // Enough to fill counters.
  ...new Array(20).fill(0),
];

test.each([
  ["standard", standard, { capacity: 2000, errorRate: 1e-6, seed: 0xdeadbeef }],
  ["standard-by-bits", standard, { bits: 20_000, hashes: 3 }],
  ["counting", counting, { capacity: 2000, errorRate: 0.01, seed: 1, whenFull: "degrade" }],
  ["scalable", scalable, { capacity: 100, errorRate: 0.001, seed: 2 }],
])("%s.maybeset opens, and is written the same today", (name, subject, options) => {
  const saved = readFileSync(new URL(`golden/${name}.maybeset`, import.meta.url));
  const loaded = subject.loader.fromBytes(saved);
  expect(loaded.hasBatch(KEYS).includes(0)).toBe(false);
  expect(readHeader(saved)).toMatchObject({
    version: 1,
    variant: name.split("-")[0],
    capacity: options.capacity,
    errorRate: options.errorRate,
    whenFull: options.whenFull ?? "throw",
    fileBytes: saved.length,
  });
  const fresh = subject.create(options);
  fresh.addAll(KEYS);
  expect(saved.equals(loaded.toBytes())).toBe(true);
  // Counts past 15 are a section of their own, which the counting file does not have.
  const cellsOf = (bytes) => {
    const { headerBytes, sectionWords } = readHeader(bytes);
    return bytes.subarray(headerBytes, headerBytes + 4 * sectionWords[0]);
  };
  const part = loaded.fullCounterCount?.() ? cellsOf : (bytes) => bytes;
  expect(part(saved).equals(part(fresh.toBytes()))).toBe(true);
});

/** Holds the ids below a million, and is asked for the next million. Each file has many pieces. */
function pinsOf(subject, options) {
  const filter = subject.create(options);
  filter.addAll(ids(1e6));
  const answers = filter.hasBatch(ids(1e6, 1e6));
  const passed = ids(1e6, 1e6).filter((_, i) => answers[i]);
  const first = passed.subarray(0, 4).join(" ");
  return `${passed.length} from ${first}: ${digest(passed.join())}, file ${digest(filter.toBytes())}`;
}

test("a million keys' false positives", () => {
  expect(pinsOf(standard, { capacity: 1e6, errorRate: 0.01 })).toBe(
    "9998 from 1000097 1000123 1000209 1000290: 011518b397e51b67, file 1e174b0bc4e95e02",
  );
  expect(pinsOf(standard, { capacity: 1e6, errorRate: 1e-5, seed: 5 })).toBe(
    "10 from 1061977 1271800 1345686 1355040: 0919ad3ec2883518, file 913cc1182491e162",
  );
  expect(pinsOf(standard, { bits: 1e8, hashes: 2 })).toBe(
    "494 from 1000494 1001041 1012490 1015227: edfc39f72acb0f45, file 73663c74ebd3b235",
  );
  expect(pinsOf(counting, { capacity: 1e6, errorRate: 0.01 })).toBe(
    "9998 from 1000097 1000123 1000209 1000290: 011518b397e51b67, file 015b4742c05936c1",
  );
  expect(pinsOf(scalable, { errorRate: 0.01 })).toBe(
    "7756 from 1000107 1000135 1000196 1000367: ba2f21a07b2131d2, file 3f694f6fa3ff614a",
  );
});

test("sizings", () => {
  // Parsed from text, since engines may differ in the last bit of a power.
  const scaled = (digits, powers) => powers.flatMap((power) => digits.map((d) => +`${d}e${power}`));
  const rates = scaled(
    [1, 2, 3, 5],
    [...ids(12)].map((i) => -1 - i),
  );
  const capacities = scaled([1, 2, 3, 7], [...ids(10)]);
  const line = ({ regions, blocksPerRegion, hashes }) => `${regions} ${blocksPerRegion} ${hashes}`;
  const layouts = rates.flatMap((errorRate) =>
    capacities.map((capacity) => line(planLayout({ capacity, errorRate }))),
  );
  expect(digest(layouts.join())).toBe("aacc0dad6274016c");
  const layers = [0.5, 0.01, 1e-12].flatMap((errorRate) =>
    planLayers({ errorRate }, 1e10).map(({ capacity, layout }) => `${capacity} ${line(layout)}`),
  );
  expect(digest(layers.join())).toBe("124c722d1d29bdf0");
});
