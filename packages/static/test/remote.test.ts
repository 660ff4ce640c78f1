// The search in place, through a `fetch` that serves bytes from memory and records each range.

import { hash128, readHeader } from "@maybeset/core";
import { saveBytes } from "@maybeset/core/internal";
import { kind, StaticFilter } from "@maybeset/static";
import { openFilter } from "@maybeset/static/remote";
import { describe, expect, test } from "vitest";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const build = (keys, options = {}) =>
  StaticFilter.from(keys, { errorRate: 1e-6, seekable: true, ...options }).toBytes();
const refusal = (reason, text = "") =>
  expect.objectContaining({ name: "FormatError", reason, message: expect.stringContaining(text) });

function hostOf(bytes) {
  const host = {
    bytes,
    ranges: [],
    underWay: 0,
    mostUnderWay: 0,
    open: () => openFilter("list.maybeset", { fetch: (_, init) => host.reply(init) }),
    async reply({ headers }) {
      const [, first, last] = headers.Range.split(/[=-]/).map(Number);
      host.ranges.push([first, last]);
      host.mostUnderWay = Math.max(host.mostUnderWay, ++host.underWay);
      await new Promise(setImmediate);
      host.underWay--;
      if (first >= host.bytes.length) return new Response(null, { status: 416 });
      return new Response(host.bytes.slice(first, last + 1), { status: 206 });
    },
    /** The sizes of the ranges that were asked for since the last call. */
    takeSizes: () => host.ranges.splice(0).map(([first, last]) => last + 1 - first),
  };
  return host;
}

/** It has two groups of shards. */
const LARGE = build(ids(600_000));
const shardOf = (key, shards) => Math.floor((hash128(key)[0] * shards) / 2 ** 32);

describe("answers", () => {
  test.each([0.5, 0.01, 2e-5, 1e-12])("at %s are those of the loaded filter", async (errorRate) => {
    for (const count of [0, 1, 35_000]) {
      const bytes = build(ids(count), { errorRate, seed: 9 });
      const asked = ids(count + 3000);
      const expected = StaticFilter.fromBytes(bytes).hasBatch(asked);
      const list = await hostOf(bytes).open();
      expect((await list.hasBatch(asked)).join("")).toBe(expected.join(""));
      for (const id of asked.subarray(-3020, -2980)) {
        expect(await list.has(id)).toBe(expected[id] === 1);
      }
    }
  });

  test("are right in every group, and beside empty and crowded shards", async () => {
    const list = await hostOf(LARGE).open();
    expect((await list.hasBatch(ids(600_000))).includes(0)).toBe(false);
    const crowded = [...ids(400_000)].filter((id) => shardOf(id, 4) === 2);
    const lopsided = await hostOf(build(crowded)).open();
    const answers = await lopsided.hasBatch(ids(400_000));
    expect([...ids(400_000)].filter((id) => answers[id]).join()).toBe(crowded.join());
  });

  test("apply normalize, to every spelling of a key", async () => {
    const list = await hostOf(
      build(["Éa", 42], { normalize: ["trim", "lowercase", "nfc"] }),
    ).open();
    const asked = [" E\u0301A ", Buffer.from("éa\n"), "42", 42n, "ea", ""];
    expect(await list.hasBatch(asked)).toEqual(Uint8Array.of(1, 1, 1, 1, 0, 0));
    expect(await list.hasBatch([])).toEqual(new Uint8Array(0));
  });

  test("ignore the needless quotes of whole rows, as the filter did", async () => {
    const list = await hostOf(build(['"1","Ann"'], { source: { kind: "rows" } })).open();
    expect(await list.hasBatch(['"1","Ann"', "1,Ann", "1,Bo"])).toEqual(Uint8Array.of(1, 1, 0));
  });

  test("are for the keys as they were at the call", async () => {
    const list = await hostOf(build(["a"])).open();
    const keys = [Buffer.from("a")];
    const answers = list.hasBatch(keys);
    keys.pop().fill(0);
    expect(await answers).toEqual(Uint8Array.of(1));
  });
});

describe("requests", () => {
  test("opening takes two, a lookup two, and a later one in that group one", async () => {
    const host = hostOf(LARGE);
    const list = await host.open();
    expect(host.takeSizes()).toEqual([16_384, 2]);
    const [first, second] = ids(9).filter((id) => shardOf(id, 586) < 512);
    await list.has(first);
    const [entries, page, ...more] = host.takeSizes();
    expect([entries, more]).toEqual([2048, []]);
    expect(page).toBeLessThan(3200);
    await list.has(second);
    expect(host.takeSizes()).toHaveLength(1);
  });

  test("are the same for all keys of a shard, whether present or absent", async () => {
    const seen = new Set();
    const keys = ids(20_000, 590_000).filter((id) => shardOf(id, 586) === 77);
    for (const key of keys) {
      const host = hostOf(LARGE);
      expect(await (await host.open()).has(key)).toBe(key < 600_000);
      seen.add(host.ranges.join(" "));
    }
    expect([keys[0] < 600_000, keys.at(-1) < 600_000, seen.size]).toEqual([true, false, 1]);
  });

  test("are shared by lookups that are made together", async () => {
    const host = hostOf(LARGE);
    const list = await host.open();
    host.takeSizes();
    const keys = [...ids(10_000, 595_000)];
    const [batch, ...singles] = await Promise.all([list.hasBatch([1, -1]), ...keys.map(list.has)]);
    expect(batch).toEqual(Uint8Array.of(1, 0));
    expect(singles).toEqual(keys.map((key) => key < 600_000));
    const sizes = host.takeSizes();
    expect(sizes.length).toBeLessThanOrEqual(8);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(LARGE.length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(2 ** 18);
  });

  test("number at most six at a time, however the lookups come", async () => {
    const host = hostOf(LARGE);
    const list = await host.open();
    const lookups = [];
    for (let i = 0; i < 20; i++) {
      lookups.push(list.hasBatch(ids(20, 20 * i)));
      await new Promise(setImmediate);
    }
    expect((await Promise.all(lookups)).some((answers) => answers.includes(0))).toBe(false);
    expect(host.mostUnderWay).toBe(6);
  });

  test("that fail stop the batch, and do no harm to later lookups", async () => {
    const host = hostOf(LARGE);
    const list = await host.open();
    const { reply } = host;
    for (let round = 0; round < 10; round++) {
      let failures = 0;
      host.reply = async () => new Response(`${failures++}`, { status: 503 });
      await expect(list.hasBatch(ids(100))).rejects.toThrow("answered 503");
      host.reply = reply;
      expect(await list.has(round)).toBe(true);
      expect(failures).toBeLessThanOrEqual(6);
    }
  });

  test("read a header that is longer than the first range", async () => {
    const { headerBytes, parameters, capacity, errorRate } = readHeader(LARGE);
    const longer = saveBytes({
      kind,
      hasher: { seed: 0, normalize: [] },
      capacity,
      errorRate,
      parameters: { 16: parameters[16], 99: Array(3000).fill(0) },
      sections: [new Int32Array(LARGE.slice(headerBytes, -16).buffer)],
    });
    await expect(hostOf(longer).open()).rejects.toEqual(refusal("newer-version", "parameter 99"));
  });
});

describe("a key is never absent", () => {
  const keys = ids(2500);
  const small = build(keys, { errorRate: 2e-3 });
  const { headerBytes } = readHeader(small);
  const lookUpAll = async (bytes) => (await hostOf(bytes).open()).hasBatch(keys);

  test("from a file with a changed byte: any but the last 24, which no lookup reads, is an error", async () => {
    // One key from each of the three shards.
    const asked = [0, 1, 2].map((shard) => keys.find((key) => shardOf(key, 3) === shard));
    for (let at = 0; at < small.length - 24; at += at < 200 || at > small.length - 60 ? 1 : 7) {
      const host = hostOf(small.with(at, small[at] ^ (1 << (at % 8))));
      const lookup = host.open().then((list) => list.hasBatch(asked));
      await expect(lookup, `byte ${at}`).rejects.toEqual(refusal(expect.any(String)));
    }
  });

  test("from a file that is cut short or goes on, which is refused when it is opened", async () => {
    for (const length of [0, 5, 40, headerBytes, 1000, small.length - 17, small.length - 1]) {
      await expect(hostOf(small.subarray(0, length)).open()).rejects.toEqual(refusal("cut-short"));
    }
    await expect(hostOf(Uint8Array.of(...small, 0)).open()).rejects.toEqual(refusal("damaged"));
  });

  test("from a file that is cut after it was opened, though the buffer still holds the page", async () => {
    const host = hostOf(small);
    const list = await host.open();
    expect(await list.has(7)).toBe(true);
    host.bytes = small.subarray(0, headerBytes + 8);
    await expect(list.has(7)).rejects.toEqual(refusal("cut-short"));
  });

  test("from a file whose contents are zeros, shifted, or another file's", async () => {
    const shifted = small.slice().copyWithin(headerBytes, headerBytes + 4);
    const zeros = small.slice().fill(0, headerBytes, -36);
    // These have the same blocks and entries as `small`, but their keys are not hashed alike.
    const mixed = build(keys, { errorRate: 2e-3, normalize: ["trim"] });
    mixed.set(small.subarray(headerBytes), readHeader(mixed).headerBytes);
    for (const bytes of [shifted, zeros, mixed]) {
      await expect(lookUpAll(bytes)).rejects.toEqual(refusal("damaged"));
    }
  });

  test("from a host that gives another page of the same size and entry", async () => {
    const { headerBytes: start, sectionWords } = readHeader(LARGE);
    const entries = new Int32Array(
      LARGE.slice(start, -16).buffer,
      4 * (sectionWords[0] - 588),
      586,
    );
    const twin = entries.findIndex((entry, shard) => entries.indexOf(entry) < shard);
    const host = hostOf(LARGE);
    const list = await host.open();
    const keyIn = (shard) => ids(20_000).find((id) => shardOf(id, 586) === shard);
    await list.has(keyIn(entries.indexOf(entries[twin])));
    const [first, last] = host.ranges.at(-1);
    await list.has(keyIn(twin));
    host.bytes = LARGE.slice().copyWithin(host.ranges.at(-1)[0], first, last + 1);
    await expect(list.has(keyIn(twin))).rejects.toEqual(refusal("damaged"));
  });

  test("from a file that is replaced: lookups move to the new one, and share its opening", async () => {
    const host = hostOf(build(ids(5000)));
    const list = await host.open();
    expect(await list.hasBatch([0, 5000])).toEqual(Uint8Array.of(1, 0));
    for (const count of [5001, 90_000, 3]) {
      host.bytes = build(ids(count, 1));
      host.takeSizes();
      expect(await Promise.all([0, 1, count].map(list.has))).toEqual([false, true, true]);
      expect(host.takeSizes().filter((size) => size === 2)).toHaveLength(1);
    }
  });

  test("from a replacement that hashes differently: one lookup fails, and the next is right", async () => {
    for (const options of [
      { seed: 1 },
      { normalize: ["lowercase"] },
      { source: { kind: "rows" } },
    ]) {
      const host = hostOf(build(["A"]));
      const list = await host.open();
      host.bytes = build(["A"], options);
      await expect(list.has("A")).rejects.toThrow("replaced by one that hashes keys differently");
      expect(await list.has("A")).toBe(true);
    }
  });

  test("from a cache that keeps the old header of a replaced file", async () => {
    const [old, fresh] = [build(ids(5000)), build(ids(5001))];
    const host = hostOf(Uint8Array.from(old, (byte, i) => (i < headerBytes ? byte : fresh[i])));
    await expect((await host.open()).has(5000)).rejects.toEqual(refusal("damaged"));
  });
});

test("what cannot be searched is refused, with what to do", async () => {
  const open = (bytes) => expect(hostOf(bytes).open()).rejects;
  await open(build(["a"], { seekable: false })).toEqual(refusal("not-seekable", "seekable: true"));
  await open(build(["a"], { secret: new Uint8Array(16) })).toEqual(
    refusal("needs-secret", "files"),
  );
  await open(Buffer.from("<!doctype html>")).toEqual(refusal("not-a-filter"));
  await expect(openFilter("list", { secret: 1 })).rejects.toThrow("unknown option secret");

  const list = await hostOf(build(["a"])).open();
  for (const keys of ["a", Buffer.from("a"), new Set("a"), undefined, null]) {
    await expect(list.hasBatch(keys)).rejects.toThrow("needs an array of keys");
  }
  const [bad, good] = await Promise.allSettled([list.has({}), list.has("a")]);
  expect([bad.reason.code, good.value]).toEqual(["MAYBESET_INVALID_KEY", true]);
});

test("close lets a lookup finish, and refuses the next", async () => {
  const list = await hostOf(build(["a"])).open();
  const lookup = list.has("a");
  await list.close();
  expect(await lookup).toBe(true);
  await expect(list.has("a")).rejects.toMatchObject({ code: "MAYBESET_CLOSED" });
});
