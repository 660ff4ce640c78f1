// Batches and streams are only a faster way to go one by one.

import assert from "node:assert/strict";
import type { Batch, Key } from "@maybeset/core";
import fc from "fast-check";
import { anyKeys, anySettings, ids, pack, RUNS } from "../arbitraries.js";
import { EXACT, filterFor, type Law, type Settings, type Subject } from "../subject.js";

function checkBatch(subject: Subject, settings: Settings, keys: Key[], batch: Batch): void {
  const [single, batched, streamed, iterated] = Array.from({ length: 4 }, () => {
    const filter = filterFor(subject, keys.length, settings);
    // A third is there already, so that the answers are mixed.
    for (let i = 2; i < keys.length; i += 3) filter.add(keys[i]);
    return filter;
  });
  const present = Uint8Array.from(keys, (key) => Number(single.has(key)));
  assert.deepEqual(batched.hasBatch(batch), present);
  const fresh = Uint8Array.from(keys, (key) => Number(single.add(key)));
  const freshCount = fresh.reduce((sum, answer) => sum + answer, 0);
  assert.deepEqual(batched.addBatch(batch), fresh);
  assert.equal(streamed.addAll(batch), freshCount);
  assert.equal(iterated.addAll(keys.values()), freshCount);
  for (const other of [batched, streamed, iterated]) {
    assert.deepEqual(other.toBytes(), single.toBytes());
  }
}

const ID_ARRAYS = [Int8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float64Array];
/** Batches are hashed in rounds, whose size is a power of two. */
const SIZES = [0, 1, 3, 4, 5, 255, 256, 257, 511, 512, 513, 1025];

export const batchLaws: Record<string, Law> = {
  "a batch gives the same answers as one by one"(subject) {
    const anyStrings = fc.array(fc.string({ maxLength: 3 }), { maxLength: 600, size: "max" });
    const property = fc.property(anySettings, fc.oneof(anyKeys(300), anyStrings), (set, keys) => {
      checkBatch(subject, set, keys, keys);
      checkBatch(subject, set, keys, pack(keys));
    });
    fc.assert(property, { ...RUNS, numRuns: 40 });
  },

  "every kind of batch gives them, at every size"(subject) {
    for (const size of SIZES) {
      const settings = { errorRate: size % 2 ? 0.1 : 1e-6, seed: size };
      const spread = [...ids(size + 1)].map((id) => (id - 100) * 1_000_000_007);
      const wide = spread.map((id) => BigInt(id) * 8_000_009n);
      const arrays = [
        ...ID_ARRAYS.map((Ids) => new Ids(spread)),
        ...[BigInt64Array, BigUint64Array].map((Ids) => new Ids(wide)),
      ].map((array) => array.subarray(1));
      for (const array of arrays) checkBatch(subject, settings, [...array].map(String), array);
      const texts = spread.slice(1).map((id) => `user:${id}`);
      checkBatch(subject, settings, texts, texts);
      checkBatch(subject, settings, texts, pack(texts));
    }
  },

  "halves of a surrogate pair in neighbouring keys stay apart"(subject) {
    const keys = [...ids(300)].flatMap((id) => [`${id}\ud83d`, `\ude00${id}`]);
    checkBatch(subject, EXACT, keys, keys);
  },

  "the same key twice in a batch is new once"(subject) {
    const answers = filterFor(subject, 10).addBatch(["a", "a", 1, "1", "b", "a"]);
    assert.deepEqual([...answers], [1, 0, 1, 0, 1, 0]);
  },

  "a bad key in a batch is named by its index, and nothing is added"(subject) {
    for (const size of [3, 256, 700]) {
      for (const index of [0, size >> 1, size - 1]) {
        const texts = [...ids(size)].map(String);
        const packed = pack(texts);
        const batches = [
          texts.with(index, null as never),
          ids(size).with(index, 0.5),
          { ...packed, ends: Array.from(packed.ends).with(index, packed.bytes.length + 1) },
        ];
        const refusal = { code: "MAYBESET_INVALID_KEY", message: new RegExp(`index ${index} `) };
        for (const batch of batches) {
          const filter = filterFor(subject, size);
          assert.throws(() => filter.hasBatch(batch), refusal);
          assert.throws(() => filter.addBatch(batch), refusal);
          assert.ok(filter.equals(filterFor(subject, size)), "addBatch added some");
          // A stream cannot be checked ahead, so addAll keeps what came before.
          assert.throws(() => filter.addAll(batch), refusal);
          assert.deepEqual(
            [...filter.hasBatch(texts)],
            texts.map((_, i) => Number(i < index)),
          );
        }
      }
    }
  },

  "one key passed as a batch gets an error that points to add"(subject) {
    const filter = filterFor(subject, 10);
    for (const key of ["abc", Uint8Array.of(1, 2), Buffer.from("abc")] as never[]) {
      assert.throws(() => filter.addBatch(key), { name: "TypeError", message: /add\(\)/ });
      assert.throws(() => filter.addAll(key), { name: "TypeError", message: /add\(\)/ });
      assert.throws(() => filter.hasBatch(key), { name: "TypeError", message: /has\(\)/ });
    }
    for (const value of [undefined, null, 5, {}, new DataView(new ArrayBuffer(4))] as never[]) {
      assert.throws(() => filter.addBatch(value), { code: "MAYBESET_INVALID_ARGUMENT" });
      assert.throws(() => filter.addAll(value), { code: "MAYBESET_INVALID_ARGUMENT" });
    }
    assert.ok(filter.equals(filterFor(subject, 10)));
  },

  "a detached buffer in a batch is named, and nothing is added"(subject) {
    const filter = filterFor(subject, 700);
    const [key, batch] = [new Uint8Array(8), new Uint32Array(8)];
    structuredClone(0, { transfer: [key.buffer, batch.buffer] });
    for (const bad of [[...ids(699), key], batch, { bytes: key, starts: [0], ends: [0] }]) {
      assert.throws(() => filter.addBatch(bad), {
        code: "MAYBESET_INVALID_KEY",
        message: /detached/,
      });
    }
    assert.ok(filter.equals(filterFor(subject, 700)));
  },

  "a batch whose Proxy calls a filter loses no key"(subject) {
    const other = filterFor(subject, 10, { errorRate: 0.01, seed: 9 });
    let reads = 0;
    const meddling = <Target extends object>(target: Target): Target =>
      new Proxy(target, {
        get(_, name) {
          if (reads++ % 3 === 0) other.hasBatch(pack(["one key", "and another that is longer"]));
          else other.has("one key");
          return Reflect.get(target, name);
        },
      });
    for (const prefix of ["", "https://example.com/a/long/path/"]) {
      const texts = [...ids(300)].map((id) => prefix + id);
      const { bytes, starts, ends } = pack(texts);
      const packed = meddling({
        bytes,
        starts: meddling(starts),
        ends: meddling(Array.from(ends)),
      });
      for (const batch of [meddling(texts), packed]) checkBatch(subject, EXACT, texts, batch);
    }
  },

  "addAll never goes through an add that overrides its own"(subject) {
    const filter = Object.assign(filterFor(subject, 10), {
      add: () => assert.fail("add was called"),
    });
    assert.equal(filter.addAll(["a"]) + filter.addAll(new Set(["b"])), 2);
  },

  "a generator may clear the filter while addAll reads it"(subject) {
    const filter = filterFor(subject, 10);
    function* clearing(): Generator<Key> {
      yield "before";
      filter.clear();
      yield "after";
    }
    filter.addAll(clearing());
    assert.deepEqual([filter.has("before"), filter.has("after")], [false, true]);
  },

  "a generator may use filters and reuse its buffer while addAll reads it"(subject) {
    const texts = [...ids(600, 1000)].map(String);
    const filter = filterFor(subject, 600);
    const other = filterFor(subject, 1200, { errorRate: 0.01, seed: 9 });
    function* meddling(): Generator<Key> {
      const buffer = Buffer.alloc(4);
      for (const text of texts) {
        other.addBatch([`other ${text}`, -Number(text)]);
        assert.ok(!filter.has(text));
        buffer.write(text);
        yield buffer;
      }
    }
    assert.equal(filter.addAll(meddling()), 600);
    assert.ok(!filter.hasBatch(texts).includes(0));
  },
};
