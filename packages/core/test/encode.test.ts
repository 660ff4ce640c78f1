// The hand-written encoders against TextEncoder and String, seen through the hash.

import { hash128, MAX_KEY_BYTES } from "@maybeset/core";
import { createHasher, hashAll } from "@maybeset/core/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const encoder = new TextEncoder();
const expected = (key) => hash128(encoder.encode(String(key)), 7).join();
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

/** The places of the keys whose hash is wrong, one at a time. */
const wrongAlone = (keys) =>
  range(0, keys.length).filter((i) => hash128(keys[i], 7).join() !== expected(keys[i]));

function wrongInBatch(batch, keys = batch) {
  const { words } = hashAll("test", batch, createHasher({ seed: 7 }));
  expect(words.length).toBe(4 * keys.length);
  const hashAt = (i) => new Uint32Array(words.subarray(4 * i, 4 * i + 4)).join();
  return range(0, keys.length).filter((i) => hashAt(i) !== expected(keys[i]));
}

function packed(keys) {
  const parts = keys.map((key) => encoder.encode(String(key)));
  let end = 0;
  const ends = parts.map(({ length }) => {
    end += length;
    return end;
  });
  return { bytes: Buffer.concat(parts), starts: [0, ...ends].slice(0, -1), ends };
}

function expectRight(keys) {
  expect(wrongAlone(keys)).toEqual([]);
  expect(wrongInBatch(keys)).toEqual([]);
  expect(wrongInBatch(packed(keys), keys)).toEqual([]);
}

/** The first and last character of each UTF-8 length, and surrogates paired and alone. */
const EDGES = [
  ..."\0a\x7f\x80é\u07ff\u0800中\ud7ff\ue000\ufeff\ufffd\uffff\u{10000}😀\u{10ffff}",
  ...["\ud800", "\udbff", "\udc00", "\udfff"],
];

describe("strings", () => {
  test("every UTF-16 code unit, alone and in a group of four", () => {
    const units = range(0, 0x10000).map((code) => String.fromCharCode(code));
    expect(wrongAlone(units)).toEqual([]);
    expect(wrongInBatch(units.map((unit) => `中${unit}${unit}文`))).toEqual([]);
  });

  test("pairs from every high surrogate and every low one", () => {
    const points = range(0, 2048).map((i) => (i < 1024 ? (i << 10) | (1023 - i) : i - 1024));
    expectRight(points.map((point) => `a${String.fromCodePoint(0x10000 + point)}`));
  });

  test("every three edge characters in a row", () => {
    expectRight(EDGES.flatMap((a) => EDGES.flatMap((b) => EDGES.map((c) => a + b + c))));
  });

  test.each(EDGES)("every length to 300 of %j", (character) => {
    expectRight(range(0, 301).map((length) => character.repeat(300 - length)));
  });

  test.each(["x", "中"])("an odd character at every place in a run of %s", (filler) => {
    for (const odd of ["a", "é", "文", "😀", "\ud83d", "\ude00"]) {
      const withOdd = (length) =>
        range(0, length).map((at) => filler.repeat(at) + odd + filler.repeat(length - at - 1));
      expectRight([...range(1, 40), 63, 64, 65, 127, 128, 129].flatMap(withOdd));
    }
  });

  test.each(["x", "é", "中", "😀", "\ud800"])(
    "long runs of %j, around the scratch's sizes",
    (unit) => {
      const sizes = [2 ** 11, 2 ** 14, 2 ** 15, 2 ** 16, 3 * 2 ** 14, 3 * 2 ** 15];
      const lengths = sizes.flatMap((size) => range(size - 2, size + 3));
      const runs = lengths.map((length) => unit.repeat(length).slice(0, length));
      expectRight([...runs, ...runs.map((run) => `a${run.slice(1)}`)]);
    },
  );

  test("joined and sliced strings", () => {
    const text = `中${"the quick brown fox ".repeat(20)}`;
    expectRight(range(1, 200).flatMap((i) => [text.slice(i, 2 * i), text.slice(1, i) + i]));
  });
});

describe("integers", () => {
  const around = (centres) => centres.flatMap((centre) => range(-3, 4).map((i) => centre + i));
  const edges = around([...range(0, 16).map((i) => 10 ** i), ...range(0, 54).map((i) => 2 ** i)]);
  const signed = edges.flatMap((value) => [value, -value]).filter(Number.isSafeInteger);

  test("every one from -20,000 to 120,000", () => {
    expect(wrongAlone(range(-20_000, 120_000))).toEqual([]);
  });

  test("around each power of two and ten, as numbers and as bigints", () => {
    expectRight([-0, ...signed]);
    expectRight([...signed.map(BigInt), 2n ** 53n, -(2n ** 53n) - 1n, 2n ** 64n, 10n ** 40_000n]);
  });

  test("around multiples of 1e4, 1e8 and 1e12, where a division could round the wrong way", () => {
    const multiples = fc.sample(fc.maxSafeNat(), { seed: 1, numRuns: 500, unbiased: true });
    const centres = [1e4, 1e8, 1e12].flatMap((unit) => multiples.map((n) => n - (n % unit)));
    expectRight(around(centres).filter(Number.isSafeInteger));
  });

  test("random ones of every length", () => {
    const values = fc.sample(fc.maxSafeInteger(), { seed: 2, numRuns: 1000, unbiased: true });
    expectRight(values.flatMap((value) => range(0, 16).map((i) => Math.trunc(value / 10 ** i))));
  });

  test.each([Int8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float64Array])(
    "in a %o",
    (Ids) => {
      expect(wrongInBatch(new Ids(signed).subarray(1))).toEqual([]);
    },
  );

  test.each([BigInt64Array, BigUint64Array])("in a %o", (Ids) => {
    const values = signed.flatMap((value) => [BigInt(value), BigInt(value) * 1024n]);
    expect(wrongInBatch(new Ids(values).subarray(1))).toEqual([]);
  });
});

describe("batches", () => {
  const plain = (count, width = 0) => range(0, count).map((i) => `key ${i}`.padEnd(width, "."));

  test("of every size across two rounds", () => {
    for (const size of [...range(0, 20), ...range(250, 262), ...range(508, 518)]) {
      expectRight(plain(size));
    }
  });

  test.each(["中", "\ud83d", 42, 42n, "", "x".repeat(40_000)])(
    "with an odd key near the edge of a round (%#)",
    (odd) => {
      for (const at of [0, 1, 3, 4, 5, 252, 255, 256, 257, 259]) {
        // Long enough for the encoder to get over any change of method.
        expect(wrongInBatch(plain(5000).with(at, odd))).toEqual([]);
      }
    },
  );

  test("whose strings fill the scratch together", () => {
    for (const width of [42, 43, 127, 128, 129, 383, 384, 385, 8191, 8192, 8193]) {
      expectRight(plain(width < 1000 ? 600 : 30, width));
      expectRight(plain(width < 1000 ? 600 : 30).map((key) => key.padEnd(width, "中")));
    }
  });

  test("of any mix", () => {
    const unit = fc.constantFrom(...EDGES);
    const key = fc.oneof(
      fc.string(),
      fc.string({ unit }),
      fc.string({ unit: "binary" }),
      fc.maxSafeInteger(),
    );
    const runs = fc.array(fc.tuple(key, fc.integer({ min: 1, max: 90 })), { maxLength: 20 });
    const keysOf = (list) => list.flatMap(([one, times]) => new Array(times).fill(one));
    fc.assert(fc.property(runs.map(keysOf), expectRight), { seed: 1 });
  });

  test("packed in a buffer past 2 GiB", () => {
    const bytes = new Uint8Array(2 ** 31 + 8);
    bytes.set(encoder.encode("overtheedge"), 2 ** 31 - 3);
    const batch = { bytes, starts: [2 ** 31 - 3, 2 ** 31 + 4], ends: [2 ** 31 + 4, 2 ** 31 + 8] };
    expect(wrongInBatch(batch, ["overthe", "edge"])).toEqual([]);
  });
});

test("a key may take 64 MiB, counted in bytes", () => {
  expect(wrongAlone(["é".repeat(MAX_KEY_BYTES / 2)])).toEqual([]);
  for (const key of [`${"é".repeat(MAX_KEY_BYTES / 2)}a`, new Uint8Array(MAX_KEY_BYTES + 1)]) {
    expect(() => hash128(key)).toThrow(/at most 64 MiB/);
  }
});
