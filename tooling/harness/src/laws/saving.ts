// Saving and loading changes nothing, and damage never passes.

import assert from "node:assert/strict";
import fc from "fast-check";
import { anyKeys, anySettings, ids, RUNS } from "../arbitraries.js";
import { filterOf, type Law, type Subject, type Tested } from "../subject.js";

/** Cuts bytes into chunks, all served from one buffer. */
function* recut(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  const buffer = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const chunk = bytes.subarray(at, at + size);
    buffer.set(chunk);
    yield buffer.subarray(0, chunk.length);
    yield new Uint8Array(0);
  }
}

function smallFile(subject: Subject): Uint8Array {
  return filterOf(subject, [...ids(8)], { errorRate: 0.01, seed: 7 }).toBytes();
}

function assertSame(loaded: Tested, filter: Tested): void {
  assert.ok(loaded.equals(filter) && filter.equals(loaded));
  assert.deepEqual(loaded.toBytes(), filter.toBytes());
  for (const name of ["capacity", "errorRate", "seed", "byteLength"] as const) {
    assert.equal(loaded[name], filter[name]);
  }
  assert.equal(loaded.estimatedKeyCount(), filter.estimatedKeyCount());
}

const FORMAT_ERROR = { name: "FormatError", code: "MAYBESET_FORMAT" };

export const savingLaws: Record<string, Law> = {
  async "saving and loading changes nothing"(subject) {
    const { loader } = subject;
    const anySize = fc.integer({ min: 1, max: 300 });
    const property = fc.asyncProperty(
      anySettings,
      anyKeys(40),
      anySize,
      async (set, keys, size) => {
        const filter = filterOf(subject, keys, set);
        const bytes = filter.toBytes();
        assert.ok(Buffer.concat([...filter.toChunks()]).equals(bytes));
        for (const loaded of [
          loader.fromBytes(bytes),
          loader.fromBytes(bytes.buffer),
          loader.fromBytes(Buffer.concat([Uint8Array.of(0), bytes]).subarray(1)),
          loader.fromJSON(filter.toJSON()),
          loader.fromJSON(`\ufeff${JSON.stringify(filter, null, 2)}\r\n`),
          await loader.fromChunks(recut(bytes, size)),
          await loader.fromChunks(new Blob([bytes]).stream()),
        ]) {
          assertSame(loaded, filter);
          assert.ok(!loaded.hasBatch(keys).includes(0));
        }
      },
    );
    await fc.assert(property, { ...RUNS, numRuns: 50 });
  },

  "saved bytes and the filter share no memory"(subject) {
    const bytes = smallFile(subject);
    const filter = subject.loader.fromBytes(bytes);
    for (const saved of [bytes, filter.toBytes(), ...filter.toChunks()]) saved.fill(0);
    assert.deepEqual(filter.toBytes(), smallFile(subject));
  },

  async "a file cut short anywhere is refused"(subject) {
    const bytes = smallFile(subject);
    const refusal = { ...FORMAT_ERROR, reason: "cut-short" };
    for (let length = 0; length < bytes.length; length++) {
      const part = bytes.subarray(0, length);
      assert.throws(() => subject.loader.fromBytes(part), refusal);
      await assert.rejects(subject.loader.fromChunks([part]), refusal);
    }
  },

  async "a file with any bit flipped, or a byte too many, is refused"(subject) {
    const bytes = smallFile(subject);
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      const flipped = bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));
      assert.throws(() => subject.loader.fromBytes(flipped), FORMAT_ERROR);
      if (bit % 7 === 0) await assert.rejects(subject.loader.fromChunks([flipped]), FORMAT_ERROR);
    }
    const longer = Uint8Array.of(...bytes, 0);
    assert.throws(() => subject.loader.fromBytes(longer), { ...FORMAT_ERROR, reason: "damaged" });
  },

  async "what is not a filter, or is larger than allowed, is refused"(subject) {
    const { loader } = subject;
    const notAFilter = { ...FORMAT_ERROR, reason: "not-a-filter" };
    assert.throws(() => loader.fromBytes(Buffer.from("apple\nbanana\n".repeat(9))), notAFilter);
    for (const json of ["", "{", "null", "[]", '{"format":"maybeset"}']) {
      assert.throws(() => loader.fromJSON(json), notAFilter);
    }
    assert.throws(() => loader.fromJSON('{"format":"maybeset","data":"%"}'), FORMAT_ERROR);
    const bytes = smallFile(subject);
    await loader.fromChunks([bytes], { maxBytes: bytes.length });
    const tooLarge = { ...FORMAT_ERROR, reason: "too-large" };
    await assert.rejects(loader.fromChunks([bytes], { maxBytes: bytes.length - 1 }), tooLarge);
  },

  "its JSON takes about four thirds of its memory"(subject) {
    const filter = filterOf(subject, [...ids(100_000)], { errorRate: 0.01, seed: 0 });
    const json = JSON.stringify(filter);
    assert.ok(json.length < 1.34 * filter.byteLength + 1000);
    assertSame(subject.loader.fromJSON(json), filter);
  },
};
