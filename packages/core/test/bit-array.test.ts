import { createRequire } from "node:module";
import { BitArray, MAX_BITS } from "@maybeset/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const RUNS = { seed: 1 };
const bitsOf = (array) => Array.from({ length: array.length }, (_, i) => array.get(i));
const anyBits = (length) => fc.array(fc.boolean(), { minLength: length, maxLength: length });
const anyPair = fc.nat(130).chain((length) => fc.tuple(anyBits(length), anyBits(length)));

function arrayOf(bits) {
  const array = new BitArray(bits.length);
  for (const [i, bit] of bits.entries()) array.set(i, bit);
  return array;
}

test("behaves as an array of booleans", () => {
  const property = fc.property(anyPair, ([first, second]) => {
    const array = arrayOf(first);
    const copy = array.clone();
    expect(second.map((bit, i) => array.set(i, bit))).toEqual(
      second.map((bit, i) => bit !== first[i]),
    );
    expect(bitsOf(array)).toEqual(second);
    expect(bitsOf(copy)).toEqual(first);
    expect(array.count()).toBe(second.filter(Boolean).length);
    expect(array.equals(copy)).toBe(`${first}` === `${second}`);
    expect(bitsOf(array.union(copy))).toEqual(first.map((bit, i) => bit || second[i]));
    expect(bitsOf(array.intersection(copy))).toEqual(first.map((bit, i) => bit && second[i]));
    expect(BitArray.fromBytes(array.toBytes(), second.length).equals(array)).toBe(true);
  });
  fc.assert(property, RUNS);
});

test("clears one bit or all, and never all by a missing index", () => {
  const array = arrayOf([true, true, true]);
  array.clear(1);
  expect(() => array.clear(undefined)).toThrow(/index/);
  expect(bitsOf(array)).toEqual([true, false, true]);
  array.clear();
  expect(array.count()).toBe(0);
});

test("its bytes put the lowest bit first, are copies, and drop bits past the length", () => {
  const bytes = Uint8Array.of(9, 0x01, 0xff).subarray(1);
  const array = BitArray.fromBytes(bytes, 10);
  bytes.fill(0);
  array.toBytes().fill(0);
  expect(bitsOf(array).map(Number).join("")).toBe("1000000011");
  expect(array.toBytes()).toEqual(Uint8Array.of(0x01, 0x03));
  expect(BitArray.fromBytes(bytes).length).toBe(16);
});

test("works past 2^32 bits, up to the limit", () => {
  const array = new BitArray(MAX_BITS);
  const set = [2 ** 31 + 1, 2 ** 32 + 2, 2 ** 34 + 3, MAX_BITS - 1];
  for (const index of set) array.set(index);
  expect(set.map((index) => array.get(index))).toEqual([true, true, true, true]);
  expect([1, 2, 3, 2 ** 32 - 1].some((index) => array.get(index))).toBe(false);
  expect(array.byteLength).toBe(2 ** 32);
});

test("refuses bad lengths, indexes and partners", () => {
  for (const length of [-1, 1.5, "8", undefined, MAX_BITS + 1]) {
    expect(() => new BitArray(length)).toThrow(/length must be/);
  }
  const array = new BitArray(10);
  for (const index of [-1, 10, 0.5, "1", Number.NaN]) {
    expect(() => array.get(index)).toThrow(/index must be a whole number from 0 to 9/);
    expect(() => array.set(index)).toThrow(/index must be/);
  }
  expect(() => array.union(new BitArray(11))).toThrow(/10 and 11/);
  expect(() => array.intersection([])).toThrow(TypeError);
  expect(() => BitArray.fromBytes([1])).toThrow(/Uint8Array/);
  expect(() => BitArray.fromBytes(Uint8Array.of(1), 9)).toThrow(/length/);
  expect(array.equals(new BitArray(11))).toBe(false);
});

test("combines with an array from another copy of the package", () => {
  const other = new (createRequire(import.meta.url)("../dist/cjs/index.js").BitArray)(40);
  other.set(33);
  expect(other).not.toBeInstanceOf(BitArray);
  expect(new BitArray(40).union(other).equals(other)).toBe(true);
});
