// A key is its bytes.

import assert from "node:assert/strict";
import { type Key, MAX_KEY_BYTES } from "@maybeset/core";
import fc from "fast-check";
import { anyKey, anySettings, RUNS, spellingsOf } from "../arbitraries.js";
import { filterOf, type Law } from "../subject.js";

/** Keys to add, and one that filters with a careless encoding take for them. */
const LOOKALIKES: [added: Key[], asked: Key][] = [
  [["abc中"], "abc-"],
  [[1, 2, 3], 4],
  [[Uint8Array.of(0xff)], Uint8Array.of(0xfe)],
  [[Uint8Array.of(0xff)], "\ufffd"],
  [[Uint8Array.of(0xe9)], "é"],
  [["\u00e9"], "e\u0301"],
  [[""], "\0"],
  [["a"], "a\0"],
  [[7], "07"],
  [[7], -7],
  [[1], 2 ** 32 + 1],
  [[2n ** 53n], 2n ** 53n + 1n],
  [["a\nb", "c\r\n"], "a"],
  [["a", "b"], "a\nb"],
  [[`${"x".repeat(200_000)}a`], `${"x".repeat(200_000)}b`],
];

const NOT_KEYS = [
  ...[{ a: 1 }, null, undefined, true, Symbol("key"), () => 1, [1], new Date(0), Object("a")],
  ...[1.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 53, new ArrayBuffer(1), Uint16Array.of(1)],
  new Proxy(Uint8Array.of(1), {}),
] as never[];

export const keyLaws: Record<string, Law> = {
  "every spelling of a key is one key"(subject) {
    const property = fc.property(anySettings, anyKey, (settings, key) => {
      const spellings = spellingsOf(key);
      const filters = spellings.map((spelling) => filterOf(subject, [spelling], settings));
      for (const filter of filters) assert.ok(filter.equals(filters[0]));
      for (const spelling of spellings) assert.ok(filters[0].has(spelling));
      assert.ok(!filters[0].hasBatch(spellings).includes(0));
    });
    fc.assert(property, { ...RUNS, numRuns: 500, examples: [[{ errorRate: 0.1, seed: 0 }, -0]] });
  },

  "keys whose bytes differ are different keys"(subject) {
    for (const [i, [added, asked]] of LOOKALIKES.entries()) {
      const filter = filterOf(subject, added);
      assert.ok(!filter.has(asked), `lookalike ${i} is present`);
      assert.deepEqual([...filter.hasBatch([...added, asked])], [...added.map(() => 1), 0]);
    }
  },

  "what is not a key is refused, and changes nothing"(subject) {
    const filter = filterOf(subject, []);
    const add = (key: Key): unknown =>
      subject.can.add ? filter.add(key) : filterOf(subject, [key]);
    const refusal = { name: "TypeError", code: "MAYBESET_INVALID_KEY", message: /pass / };
    for (const value of NOT_KEYS) {
      assert.throws(() => add(value), refusal);
      assert.throws(() => filter.has(value), refusal);
    }
    const tooLong = new Uint8Array(MAX_KEY_BYTES + 1);
    assert.throws(() => add(tooLong), { name: "RangeError", message: /64 MiB/ });
    assert.ok(filter.equals(filterOf(subject, [])));
  },
};
