// Files whose checksums are right, but whose values no version 1 writer would give.

import { hash128, readHeader } from "@maybeset/core";
import { expect, test } from "vitest";
import { scalable, standard } from "./subjects.ts";

/** A small file as docs/specs/file-format.md lays it out. */
function fileOf({ version = 1, variant = 1, hash = 1, parameters, sections }) {
  const fields = parameters.flatMap(([tag, ...values]) => [
    Buffer.from(Uint16Array.of(tag, 8 * values.length).buffer),
    Buffer.from(Float64Array.from(values).buffer),
  ]);
  const header = Buffer.concat([Buffer.alloc(16), ...fields, Buffer.alloc(4)]);
  header.write("\x89MAYBSET", "latin1");
  header.set([version, 0, variant, hash], 8);
  header.writeUInt32LE(header.length, 12);
  header.writeUInt32LE(hash128(header.subarray(0, -4))[0], header.length - 4);
  const checksum = [header, ...sections]
    .map((piece, number) => hash128(piece, number))
    .reduce((all, words) => all.map((word, i) => word ^ words[i]));
  return Buffer.concat([header, ...sections, Buffer.from(checksum.buffer)]);
}

const SEED = [1, 0];
const LAYOUT = [2, 1, 1, 1];
const PROMISE = [3, 1, 0.1];
const GROWTH = [5, 2, 0.85];
const block = Buffer.alloc(64);
const count = (value) => Buffer.from(Float64Array.of(value).buffer);

const fixed = (changes) => [
  standard,
  { parameters: [SEED, LAYOUT, PROMISE], sections: [block], ...changes },
];
const growing = (changes) => [
  scalable,
  {
    variant: 3,
    parameters: [SEED, LAYOUT, PROMISE, GROWTH],
    sections: [block, count(0)],
    ...changes,
  },
];
const fixedWith = (...parameters) => fixed({ parameters });

test("the files that the others are changed from are what the filters write", () => {
  for (const [subject, parts] of [fixed(), growing()]) {
    const bytes = subject.create({ capacity: 1, errorRate: 0.1 }).toBytes();
    expect(fileOf(parts).equals(bytes)).toBe(true);
    const { headerBytes, fileBytes } = readHeader(bytes);
    expect(readHeader(bytes.subarray(0, headerBytes)).fileBytes).toBe(fileBytes);
  }
});

test.each([
  ["a later version", "newer-version", ...fixed({ version: 2 })],
  ["an unknown variant", "newer-version", ...fixed({ variant: 4 })],
  ["an unknown hash", "newer-version", ...fixed({ hash: 4 })],
  ["an unknown normalisation", "newer-version", ...fixedWith(SEED, LAYOUT, [6, 8])],
  ["an unknown form of key", "newer-version", ...fixedWith(SEED, LAYOUT, [10, 4, 97])],
  ["a column with no name", "damaged", ...fixedWith(SEED, LAYOUT, [10, 1])],
  ["a name that is no text", "damaged", ...fixedWith(SEED, LAYOUT, [10, 1, 0.5])],
  ["both a column and whole rows", "damaged", ...fixedWith(SEED, LAYOUT, [10, 1, 97], [11])],
  ["a keyed hash with no check value", "damaged", ...fixed({ hash: 2 })],
  ["a check value with no keyed hash", "damaged", ...fixedWith(SEED, LAYOUT, [7, 1])],
  ["a promise that its bits cannot keep", "damaged", ...fixedWith(SEED, LAYOUT, [3, 1e6, 1e-9])],
  [
    "a section too many",
    "damaged",
    ...fixed({ parameters: [SEED, LAYOUT, [9, 16]], sections: [block, block] }),
  ],
  ["an unknown parameter", "newer-version", ...fixedWith(SEED, LAYOUT, [16])],
  [
    "another growth",
    "newer-version",
    ...growing({ parameters: [SEED, LAYOUT, PROMISE, [5, 4, 0.85]] }),
  ],
  ["another variant", "other-variant", standard, growing()[1]],
  ["version 0", "damaged", ...fixed({ version: 0 })],
  ["no seed", "damaged", ...fixedWith(LAYOUT)],
  ["no layout", "damaged", ...fixedWith(SEED)],
  ["two seeds", "damaged", ...fixedWith(SEED, SEED, LAYOUT)],
  ["parameters out of order", "damaged", ...fixedWith(LAYOUT, SEED)],
  ["a seed past 32 bits", "damaged", ...fixedWith([1, 2 ** 32], LAYOUT)],
  ["no hashes", "damaged", ...fixedWith(SEED, [2, 1, 1, 0])],
  ["half a layout", "damaged", ...fixedWith(SEED, [2, 1, 1])],
  ["a fraction of a block", "damaged", ...fixedWith(SEED, [2, 2, 0.5, 1])],
  ["a layout past the limit", "damaged", ...fixedWith(SEED, [2, 1034, 65_000, 1])],
  ["an impossible error rate", "damaged", ...fixedWith(SEED, LAYOUT, [3, 1, Number.NaN])],
  ["growth in a fixed filter", "newer-version", ...fixedWith(SEED, LAYOUT, PROMISE, GROWTH)],
  [
    "a layer of the wrong size",
    "damaged",
    ...growing({ parameters: [SEED, [2, 1, 1, 2], PROMISE, GROWTH] }),
  ],
  ["a count past the capacity", "damaged", ...growing({ sections: [block, count(2)] })],
  ["a count that is no number", "damaged", ...growing({ sections: [block, count(Number.NaN)] })],
])("%s is refused as %s", (_, reason, subject, parts) => {
  expect(() => subject.loader.fromBytes(fileOf(parts))).toThrow(
    expect.objectContaining({ reason }),
  );
});
