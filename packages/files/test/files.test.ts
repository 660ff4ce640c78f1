import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CountingBloomFilter } from "@maybeset/counting";
import { loadFilter, saveFilter, updateFilter } from "@maybeset/files";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { describe, expect } from "vitest";
import { filterOf, it, startWriter } from "./writers.ts";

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

describe.concurrent("with signals", () => {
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
});
