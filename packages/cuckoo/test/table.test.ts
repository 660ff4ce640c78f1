// The table by itself, in the shapes and sizes that a filter would take billions of keys to reach.

import { createHasher, hashKey, hashWords } from "@maybeset/core/internal";
import { CuckooTable, computeFingerprint, slots } from "@maybeset/cuckoo/internal";
import { expect, test } from "vitest";
import { setFingerprint } from "../dist/table/fingerprints.js";
import { grown } from "../dist/table/grow.js";
import { planShape } from "../dist/table/shape.js";
import { shrunk } from "../dist/table/shrink.js";

const hasher = createHasher();

/** Moves a key's fingerprint into a cell, as if its hash had fallen there. */
function take(shape, key, cell) {
  hashKey(key, hasher, 0);
  if (shape.cellBits > 0) {
    hashWords[1] = (hashWords[1] & (-1 >>> shape.cellBits)) | (cell << (32 - shape.cellBits));
  }
  computeFingerprint(shape, 0);
}

const SHAPES = [500, 1e5, 3e6, 4e8, 8e9].flatMap((keys) =>
  [0.01, 1e-3, 1e-4, 1e-5, 1e-9, 1e-12].map((errorRate) => [keys, errorRate]),
);

test.each(SHAPES)(
  "for %s keys at %s, fingerprints and values survive each step",
  (keys, errorRate) => {
    const shape = planShape(keys, errorRate);
    const valueBits = [0, 4, 32][(shape.spareBits / 2 + shape.rowBits) % 3];
    let region = CuckooTable.empty(shape, valueBits).regionOfCell(0);
    const valueFor = (key) => Math.imul(key, 0x9e3779b1) & region.valueMask;
    const held = new Map();
    const check = (part) => {
      const own = [...held].filter(([, cell]) => cell >= part.start && cell < part.end);
      expect(part.count).toBe(own.length);
      const lost = own.filter(([key, cell]) => {
        take(shape, key, cell);
        const slot = slots.find(part, 0);
        return slot < 0 || slots.valueAt(part, slot) !== valueFor(key);
      });
      expect(lost).toEqual([]);
    };
    // Down one side of the splits or the other, to one cell and then to 2^10 rows at most.
    for (let step = 0, key = 0; region.level < Math.min(shape.rowBits + 2, 10); step++) {
      for (let i = 0; i < 60; i++, key++) {
        const cell = region.start + ((key * 7919) % (region.end - region.start));
        take(shape, key, cell);
        if (slots.find(region, 0) < 0 && slots.put(region, 0, valueFor(key))) held.set(key, cell);
      }
      const parts = grown(region);
      for (const part of parts) check(part);
      region = parts[(step + shape.spareBits / 2) % 3 === 0 ? 0 : parts.length - 1];
    }
    check(shrunk(region));
  },
);

test("a region that was once too crowded to shrink does so when more fingerprints have gone", () => {
  const shape = planShape(4e9, 1e-9);
  const table = CuckooTable.empty(shape, 0);
  // One tag and column in twelve rows: once those are one row, two buckets cannot hold them.
  const each = (use) => {
    for (let row = 0; row < 12; row++) {
      setFingerprint(shape, 0, 1, row, row, 0);
      use(table.regionOf(0));
    }
  };
  const { byteLength } = table;
  each((region) => table.insert(region, 0, 0));
  expect([table.count, table.byteLength > byteLength]).toEqual([12, true]);
  each((region) => table.remove(region, slots.find(region, 0)));
  expect([table.count, table.byteLength]).toEqual([0, byteLength]);
});
