import { createHash } from "node:crypto";
import { hash128 } from "@maybeset/core";
import fc from "fast-check";
import reference from "murmurhash3js-revisited";
import { expect, test } from "vitest";
import { SCRATCH_BYTES } from "../dist/keys/scratch.js";

const hex = (words) => Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
const noise = (length) =>
  fc.sample(fc.uint8Array({ minLength: length, maxLength: length }), {
    seed: length,
    numRuns: 1,
  })[0];

test("gives SMHasher's verification value", () => {
  const key = Uint8Array.from({ length: 256 }, (_, i) => i);
  const hashes = new Uint32Array(4 * 256);
  for (let i = 0; i < 256; i++) hashes.set(hash128(key.subarray(0, i), 256 - i), 4 * i);
  expect(hash128(new Uint8Array(hashes.buffer))[0]).toBe(0xb3ece62a);
});

test.each([0, 4, 0x8000_0000, 0xffff_ffff])(
  "agrees with an independent implementation at every length to 1,000, with seed %d",
  (seed) => {
    const bytes = noise(1008);
    // Downwards, so that what a longer key leaves in any scratch space would show.
    for (let length = 1000; length >= 0; length--) {
      const key = bytes.subarray(length % 8, (length % 8) + length);
      expect(hex(hash128(key, seed))).toBe(reference.x86.hash128(key, seed));
    }
  },
);

test("agrees on long keys, on either side of each power of two", () => {
  const bytes = noise(2 ** 17 + 17);
  for (let power = 10; power <= 17; power++) {
    for (const extra of [-1, 0, 1, 15, 16, 17]) {
      const key = bytes.subarray(-(2 ** power + extra));
      expect(hex(hash128(key, 1))).toBe(reference.x86.hash128(key, 1));
    }
  }
});

test("agrees on keys that take the scratch space once, twice or three times over", () => {
  const bytes = createHash("shake128", { outputLength: 3 * SCRATCH_BYTES + 33 }).digest();
  for (const times of [1, 2, 3]) {
    for (let extra = -17; extra <= 33; extra++) {
      const key = bytes.subarray(-(times * SCRATCH_BYTES + extra));
      expect(hex(hash128(key, 1))).toBe(reference.x86.hash128(key, 1));
    }
  }
});

test("refuses a bad seed", () => {
  expect(() => hash128("a", -1)).toThrow(
    /seed must be a whole number from 0 to 4294967295, got -1/,
  );
});
