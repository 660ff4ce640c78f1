import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { autosaveFilter, loadFilter, saveFilter, updateFilter } from "@maybeset/files";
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

  it("leaves the file alone until the filter changes again", async ({ path }) => {
    const { filter, save, close } = await autosaveFilter(path, { create });
    await save();
    const { mtimeMs } = fs.statSync(path);
    await sleep(2000);
    expect(fs.statSync(path).mtimeMs).toBe(mtimeMs);
    filter.add("later");
    await untilSaved(path, "later");
    await close();
  });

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
