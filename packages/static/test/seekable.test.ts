// A seekable filter as something that is built, saved and loaded whole.

import { readHeader } from "@maybeset/core";
import { contentsOf, createHasher, hashAll, saveBytes } from "@maybeset/core/internal";
import { kind, StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import { expect, test } from "vitest";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);

test.each([0.5, 0.1, 0.01, 0.001, 2e-5, 1e-6, 1e-12])(
  "at %s, it adds at most 28 bytes and 0.4%, and loads whole with the same answers",
  async (errorRate) => {
    for (const count of [0, 1, 3000, 40_000]) {
      const plain = StaticFilter.from(ids(count), { errorRate });
      const bytes = StaticFilter.from(ids(count), { errorRate, seekable: true }).toBytes();
      expect(bytes.length).toBeLessThanOrEqual(28 + 1.004 * plain.toBytes().length);

      const loaded = await StaticFilter.fromChunks([bytes]);
      const asked = ids(count + 2000);
      expect(loaded.hasBatch(asked).join("")).toBe(plain.hasBatch(asked).join(""));
      expect(asked.map(readFilter(bytes).has).join("")).toBe(plain.hasBatch(asked).join(""));
      expect([loaded.seekable, plain.seekable]).toEqual([true, false]);
      expect([loaded.equals(plain), plain.equals(loaded)]).toEqual([true, true]);
      expect(loaded.equals(StaticFilter.from(ids(count + 1), { errorRate }))).toBe(false);
      expect(Buffer.compare(loaded.toBytes(), bytes)).toBe(0);
    }
  },
);

test("from hashes in parts it is the same file, and its plan counts the checksums", () => {
  const options = { errorRate: 0.01, seekable: true };
  const { words } = hashAll("test", ids(20_000), createHasher());
  const hashes = Array.from(ids(20_000), (i) => words.subarray(4 * i, 4 * i + 4));
  hashes.sort((a, b) => (a[0] >>> 24) - (b[0] >>> 24));
  const fromParts = kind.fromParts(() => hashes, options).toBytes();
  expect(Buffer.compare(fromParts, StaticFilter.from(ids(20_000), options).toBytes())).toBe(0);
  const planned = (seekable) => kind.plan({ errorRate: 1e-6, seekable }, 1_024_000).byteLength;
  expect(planned(true) - planned(false)).toBe(8000);
});

test("an index that breaks a rule is refused, though the checksums are right", () => {
  const filter = StaticFilter.from(ids(600_000), { errorRate: 0.5, seekable: true });
  const { hasher, ribbon } = contentsOf(filter);
  const [shardsPerPage, fileId, start] = readHeader(filter.toBytes()).parameters[16];
  const load = (values) => () =>
    StaticFilter.fromBytes(
      saveBytes({
        kind,
        hasher,
        capacity: 600_000,
        errorRate: 0.5,
        parameters: { 16: values },
        sections: [ribbon.words],
      }),
    );
  expect(load([shardsPerPage, fileId, start])().has(7)).toBe(true);
  for (const values of [
    undefined,
    [],
    [shardsPerPage, fileId],
    [shardsPerPage, fileId, start + 1],
    [shardsPerPage, fileId, start, start],
    ...[0, 0.5, 3, 8, -16, 1024].map((wrong) => [wrong, fileId, start]),
  ]) {
    expect(load(values)).toThrow(expect.objectContaining({ reason: "damaged" }));
  }
});

test("seekable must be true or false", () => {
  const build = () => StaticFilter.from([], { errorRate: 0.1, seekable: "yes" });
  expect(build).toThrow('seekable must be true or false, got "yes"');
});
