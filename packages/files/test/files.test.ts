import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CountingBloomFilter } from "@maybeset/counting";
import { loadFilter, saveFilter, updateFilter } from "@maybeset/files";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { describe, expect } from "vitest";
import { filterOf, it, startProgram, startWriter } from "./writers.ts";

describe("saving and loading", () => {
  it.for([BloomFilter, CountingBloomFilter, ScalableBloomFilter])(
    "gives back an equal filter, in the library's format (%#)",
    async (Filter, { path, folder }) => {
      const filter = new Filter({ capacity: 1_000_000, errorRate: 0.001, seed: 7 });
      filter.addAll(["apple", "小狗", 42]);
      await saveFilter(path, filter);
      expect(fs.readFileSync(path).equals(filter.toBytes())).toBe(true);
      const loaded = await loadFilter(pathToFileURL(path));
      expect(loaded).toBeInstanceOf(Filter);
      expect(loaded.equals(filter)).toBe(true);
      expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
    },
  );

  it("names the file and the cause when it cannot load", async ({ path }) => {
    await expect(loadFilter(path)).rejects.toMatchObject({ code: "ENOENT" });
    const bytes = filterOf("a").toBytes();
    const cases = [
      ["not-a-filter", "some text", {}],
      ["cut-short", bytes.subarray(0, -1), {}],
      ["damaged", bytes.with(500, bytes[500] ^ 1), {}],
      ["damaged", Buffer.concat([bytes, Buffer.of(0)]), {}],
      ["other-variant", bytes, { variant: "counting" }],
      ["too-large", bytes, { maxBytes: 100 }],
    ];
    for (const [reason, contents, options] of cases) {
      fs.writeFileSync(path, contents);
      const message = expect.stringContaining(path);
      await expect(loadFilter(path, options)).rejects.toMatchObject({ reason, message });
    }
  });

  it("refuses bad arguments", async ({ path }) => {
    await expect(saveFilter(path, {})).rejects.toThrow("then a filter");
    await expect(updateFilter(path, filterOf())).rejects.toThrow("then a function");
    await expect(loadFilter(path, { maxbytes: 1 })).rejects.toThrow("unknown option");
    await expect(loadFilter(path, { variant: "quotient" })).rejects.toThrow("variant must be");
  });

  it("replaces only a filter or an empty file", async ({ path, folder }) => {
    fs.writeFileSync(path, "my notes");
    for (const target of [path, folder]) {
      const code = "MAYBESET_NOT_REPLACEABLE";
      await expect(saveFilter(target, filterOf())).rejects.toMatchObject({ code });
    }
    expect(fs.readFileSync(path, "utf8")).toBe("my notes");
    for (const contents of ["", filterOf().toBytes().subarray(0, 30)]) {
      fs.writeFileSync(path, contents);
      await saveFilter(path, filterOf("a"));
      expect((await loadFilter(path)).has("a")).toBe(true);
    }
  });

  it("keeps permissions and writes through a symbolic link", async ({ path, folder }) => {
    const link = join(folder, "link");
    fs.symlinkSync("keys.bloom", link);
    await saveFilter(link, filterOf());
    fs.chmodSync(path, 0o660);
    await saveFilter(link, filterOf("a"));
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(fs.statSync(path).mode & 0o777).toBe(0o660);
    expect((await loadFilter(path)).has("a")).toBe(true);
  });

  it("keeps the old file when a save fails halfway", async ({ path, folder }) => {
    await saveFilter(path, filterOf("old"));
    function* toChunks() {
      yield filterOf("new").toBytes().subarray(0, 100);
      throw new Error("halfway");
    }
    await expect(saveFilter(path, { toChunks })).rejects.toThrow("halfway");
    expect((await loadFilter(path)).equals(filterOf("old"))).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });
});

describe.concurrent("updating", () => {
  it("keeps every key of many updates at once", async ({ path }) => {
    const keys = Array.from({ length: 20 }, (_, i) => `key${i}`);
    const create = () => filterOf();
    await Promise.all(keys.map((key) => updateFilter(path, (f) => f.add(key), { create })));
    expect((await loadFilter(path)).equals(filterOf(...keys))).toBe(true);
  });

  it("saves a returned filter, and nothing after a throw", async ({ path, folder }) => {
    await expect(updateFilter(path, () => {})).rejects.toMatchObject({ code: "ENOENT" });
    await saveFilter(path, filterOf("a"));
    await updateFilter(path, (filter) => filter.union(filterOf("b")));
    await expect(updateFilter(path, (filter) => filter.addAll(["c", null]))).rejects.toThrow();
    expect((await loadFilter(path)).equals(filterOf("a", "b"))).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it("waits for a live writer, until told to stop", async ({ path }) => {
    await saveFilter(path, filterOf());
    const writer = startWriter(path, "theirs");
    await writer.locked;
    // Longer than a dead writer's lock lasts.
    const signal = AbortSignal.timeout(7000);
    await expect(saveFilter(path, filterOf(), { signal })).rejects.toThrow("aborted");
    await updateFilter(path, (f) => f.add("ours"), { onWait: () => writer.child.stdin.end() });
    expect((await loadFilter(path)).equals(filterOf("theirs", "ours"))).toBe(true);
  });

  it("takes over from a killed writer, one waiter at a time", async ({ path, folder }) => {
    await saveFilter(path, filterOf());
    const writer = startWriter(path, "lost");
    await writer.locked;
    writer.child.kill("SIGKILL");
    const keys = Array.from({ length: 20 }, (_, i) => `key${i}`);
    await Promise.all(keys.map((key) => updateFilter(path, (filter) => filter.add(key))));
    expect((await loadFilter(path)).equals(filterOf(...keys))).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it("never lets a suspended writer overwrite the next one's keys", async ({ path }) => {
    await saveFilter(path, filterOf());
    const writer = startWriter(path, "theirs");
    await writer.locked;
    writer.child.kill("SIGSTOP");
    await updateFilter(path, (filter) => filter.add("ours"));
    writer.child.stdin.end();
    writer.child.kill("SIGCONT");
    expect(await writer.exit).toEqual([3, null]);
    expect((await loadFilter(path)).equals(filterOf("ours"))).toBe(true);
  });

  it("takes over at once after Ctrl-C, and clears what was left", async ({ path, folder }) => {
    await saveFilter(path, filterOf());
    const writer = startWriter(path, "a");
    await writer.locked;
    writer.child.kill("SIGINT");
    expect(await writer.exit).toEqual([null, "SIGINT"]);
    await saveFilter(path, filterOf(), { onWait: () => expect.unreachable() });
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it("lets two writers through whose updates block for longer than a lock lasts", async ({
    path,
  }) => {
    await saveFilter(path, filterOf());
    const blocking = (key, ms) =>
      startProgram(
        `await files.updateFilter(path, (filter) => {
          filter.add("${key}");
          fs.writeSync(1, "locked");
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});
        });`,
        path,
      );
    const first = blocking("first", 7000);
    await first.locked;
    const second = blocking("second", 1000);
    expect([...(await first.exit), ...(await second.exit)]).toEqual([0, null, 0, null]);
    expect((await loadFilter(path)).equals(filterOf("first", "second"))).toBe(true);
  });

  it("clears the lock of a writer that died on another machine", async ({ path, folder }) => {
    const lock = join(folder, ".keys.bloom.lock");
    fs.mkdirSync(lock);
    for (const name of ["1-elsewhere-x", "1-elsewhere-x.draft"])
      fs.writeFileSync(join(lock, name), "");
    await saveFilter(path, filterOf());
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });
});
