import { positionCount, positionsOf } from "@maybeset/core";
import { expect, test } from "vitest";

const KEYS = 100_000;

/** How many standard deviations the counts' chi-squared lies above its mean. */
function unevenness(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  return (chiSquared - counts.length) / Math.sqrt(2 * counts.length);
}

const fourBytes = (i) => new Uint8Array(Uint32Array.of(i).buffer);

test.each([
  ["one region", { regions: 1, blocksPerRegion: 1000, hashes: 11 }],
  ["3 * 2^29 bits", { regions: 49, blocksPerRegion: 64_199, hashes: 11 }],
  ["2^35 bits", { regions: 1033, blocksPerRegion: 64_966, hashes: 11 }],
])("positions are even over %s, in runs of eight within a block", (_, layout) => {
  const size = positionCount(layout);
  const overFilter = new Array(1000).fill(0);
  const overBlock = new Array(512).fill(0);
  const distinct = (positions, unit) => new Set(positions.map((at) => Math.floor(at / unit))).size;
  let strays = 0;
  for (let key = 0; key < KEYS; key++) {
    const positions = positionsOf(key, layout);
    overFilter[Math.floor((positions[key % 11] / size) * 1000)]++;
    overBlock[positions[key % 11] % 512]++;
    const blocks = distinct(positions.slice(0, 8), 512) + distinct(positions.slice(8), 512);
    if (blocks !== 2 || distinct(positions, size / layout.regions) !== 1) strays++;
  }
  expect(strays).toBe(0);
  expect(unevenness(overFilter)).toBeLessThan(4);
  expect(unevenness(overBlock)).toBeLessThan(4);
});

// With a seed equal to a short key's length, all four hash words are multiples of one number.
test.each([0, 4])("with seed %d, a four-byte key's region says nothing of its probes", (seed) => {
  const layout = { regions: 32, blocksPerRegion: 65_000, hashes: 24 };
  const tables = Array.from({ length: layout.hashes }, () => new Array(32 * 32).fill(0));
  for (let i = 0; i < KEYS; i++) {
    for (const [probe, position] of positionsOf(fourBytes(i), layout, seed).entries()) {
      tables[probe][32 * Math.floor(position / (65_000 * 512)) + ((position % 512) >> 4)]++;
    }
  }
  expect(Math.max(...tables.map(unevenness))).toBeLessThan(4.5);
});

test("refuses what is not a layout", () => {
  for (const layout of [undefined, { bits: 1000, hashes: 3 }]) {
    expect(() => positionsOf("a", layout)).toThrow(/layout must be/);
  }
});
