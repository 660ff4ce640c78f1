import * as fs from "node:fs";
import { join } from "node:path";
import { autosaveFilter, loadFilter, saveFilter, updateFilter } from "@maybeset/files";
import { loadKind } from "@maybeset/variants";
import { describe, expect, vi } from "vitest";
import { filterOf, it, startProgram } from "./writers.ts";

const create = () => filterOf();
const untilSaved = (path, key) =>
  vi.waitUntil(async () => (await loadFilter(path)).has(key), { timeout: 100_000 });

describe.concurrent("autosaveFilter", () => {
  it("keeps the keys of a program that is killed", async ({ path }) => {
    await saveFilter(path, filterOf("old"));
    const program = startProgram(
      '(await files.autosaveFilter(path)).filter.add("new"); await process.stdin.toArray();',
      path,
    );
    await untilSaved(path, "new");
    program.child.kill("SIGKILL");
    await program.exit;
    const { filter, close } = await autosaveFilter(path);
    expect(filter.equals(filterOf("old", "new"))).toBe(true);
    await close();
  });

  it.for([
    ["at once", 'filter.add("new");'],
    [
      "in its own last listener",
      'process.once("beforeExit", () => setTimeout(() => filter.add("new"), 10));',
    ],
    [
      "and goes on in a timer that does not keep it alive",
      'filter.add("new"); let id = 0; setInterval(() => filter.add(id++), 1).unref();',
    ],
  ])(
    "saves a program that adds a key %s, and ends without close",
    async ([, code], { path, folder }) => {
      const program = startProgram(
        `const { BloomFilter } = await import("@maybeset/standard");
      const create = () => new BloomFilter({ capacity: 1e6, errorRate: 1e-9 });
      const { filter } = await files.autosaveFilter(path, { create }); ${code}`,
        path,
      );
      expect(await program.exit).toEqual([0, null]);
      expect((await loadFilter(path)).has("new")).toBe(true);
      expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
    },
  );

  it.for(["standard", "windowed"])(
    "writes nothing until a %s filter changes",
    async (variant, { path, folder }) => {
      const clock = { time: 1e12, now: () => clock.time };
      const options = { errorRate: 1e-9, capacity: 1000, windowMs: 8000, now: clock.now };
      await saveFilter(path, (await loadKind(variant)).from(["old"], options));
      const { filter, close } = await autosaveFilter(path, { now: clock.now });
      clock.time += 2000;
      const written = [];
      const lock = join(folder, ".keys.bloom.lock");
      const watcher = fs.watch(lock, (_, name) => name?.endsWith(".draft") && written.push(name));
      // Each check for changes reads the filter to its end.
      let checks = 0;
      const toChunks = filter.toChunks.bind(filter);
      filter.toChunks = function* () {
        yield* toChunks();
        checks++;
      };
      await vi.waitUntil(() => checks >= 2, { timeout: 100_000 });
      expect(written).toEqual([]);
      filter.add("later");
      await vi.waitUntil(() => written.length > 0, { timeout: 100_000 });
      watcher.close();
      await close();
    },
  );

  it("makes other writers wait, and saves once more on close", async ({ path, folder }) => {
    const { filter, save, close } = await autosaveFilter(path, { create });
    const onWait = () => filter.add("ours") && close();
    await updateFilter(path, (theirs) => theirs.add("theirs"), { onWait });
    await close();
    await expect(save()).rejects.toThrow("after close()");
    expect((await loadFilter(path)).equals(filterOf("ours", "theirs"))).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(["keys.bloom"]);
  });

  it("reports a lost lock, and saves no more", async ({ path, folder }) => {
    const onError = vi.fn();
    const { close } = await autosaveFilter(path, { create, onError });
    fs.rmSync(join(folder, ".keys.bloom.lock"), { recursive: true });
    await saveFilter(path, filterOf("theirs"));
    await vi.waitUntil(() => onError.mock.calls.length > 0, { timeout: 100_000 });
    await expect(close()).rejects.toMatchObject({ code: "MAYBESET_LOCK_LOST" });
    expect(onError.mock.calls).toMatchObject([[{ code: "MAYBESET_LOCK_LOST" }]]);
    expect((await loadFilter(path)).has("theirs")).toBe(true);
  });

  it("gives the lock back when it cannot load", async ({ path, folder }) => {
    await expect(autosaveFilter(path)).rejects.toMatchObject({ code: "ENOENT" });
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
