// The parts of a copy whose limits no run against Redis reaches quickly.

import { WindowedFilter } from "@maybeset/windowed";
import { uniformIntDistribution, xoroshiro128plus } from "pure-rand";
import { expect, test } from "vitest";
import { ADD, readEntry, writeEntry } from "../../dist/replicated/copy/entry.js";
import { HashMap } from "../../dist/replicated/copy/hash-map.js";
import { newCopy } from "../../dist/replicated/copy/new-copy.js";
import { VersionVector } from "../../dist/replicated/copy/version-vector.js";

test("the map of hashes agrees with a Map, though most of them collide", () => {
  let generator = xoroshiro128plus(1);
  const random = (below) => {
    const [value, next] = uniformIntDistribution(0, below - 1, generator);
    generator = next;
    return value;
  };
  const map = new HashMap();
  const model = new Map();
  for (let step = 1; step <= 30_000; step++) {
    const hash = Int32Array.of(random(40) - 20, random(2), random(2), random(2));
    expect(map.get(hash, 0)).toBe(model.get(`${hash}`));
    if (random(2) === 0) {
      map.set(hash, 0, step);
      model.set(`${hash}`, step);
    } else {
      map.delete(hash, 0);
      model.delete(`${hash}`);
    }
    if (step % 1000 > 0) continue;
    const oldest = step - random(500);
    map.filter((value) => value > oldest);
    for (const [name, value] of model) if (value <= oldest) model.delete(name);
    const listed = new Map();
    map.forEach((value, words, at) => void listed.set(`${words.subarray(at, at + 4)}`, value));
    expect(listed).toEqual(model);
  }
});

test("a version vector forgets the longest silent of 4,097 writers, and knows that it has", () => {
  const version = new VersionVector();
  version.record("busy", 1, 1);
  version.record("silent", 1, 2);
  version.record("busy", 2, 3);
  const early = new VersionVector(version.save());
  for (let i = 0; i < 4095; i++) version.record(`writer ${i}`, 1, 4 + i);
  const loaded = new VersionVector(JSON.parse(JSON.stringify(version.save())));
  expect([loaded.serialOf("busy"), loaded.serialOf("silent")]).toEqual([2, 0]);
  expect(loaded.statusOf(["silent", 1, 2])).toBe("unknown");
  expect(loaded.statusOf(["silent", 2, 3])).toBe("missing");
  // Both have the busy writer's last entry, and so everything before it.
  expect(loaded.statusOf(["silent", 1, 2], loaded.sharedUntil(early))).toBe("applied");
  expect(loaded.union(early).save()).toEqual(loaded.save());
});

test("an entry from the past does not turn the filter's clock back, even after a snapshot", async () => {
  const start = Date.now();
  const filter = new WindowedFilter({ errorRate: 1e-9, windowMs: 60_000 });
  const copy = await newCopy(filter, start, start);
  const words = Int32Array.of(1, 2, 3, 4);
  const add = (serial) => writeEntry("0".repeat(24), serial, 5000, [{ operation: ADD, words }]);
  copy.apply(add(1), start);
  copy.apply(add(2), start - 3_600_000);
  const loaded = await copy.clone();
  loaded.apply(add(3), start - 3_600_000);
  for (const each of [copy, loaded]) expect(each.has(words, start + 59_000)[0]).toBe(1);
});

test("an entry keeps no memory alive but its own", () => {
  const written = writeEntry("0".repeat(24), 1, 5000, [
    { operation: ADD, words: new Int32Array(4) },
  ]);
  for (const { bytes } of [written, readEntry(written.bytes)]) {
    expect(bytes.buffer.byteLength).toBe(40);
  }
});
