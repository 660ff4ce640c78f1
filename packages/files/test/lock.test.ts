// Writers take turns. These tests also run on Windows, so they use no signal but SIGKILL.

import * as fs from "node:fs";
import { join } from "node:path";
import { loadFilter, saveFilter, updateFilter } from "@maybeset/files";
import { describe, expect } from "vitest";
import { filterOf, it, startProgram, startWriter } from "./writers.ts";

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

describe.concurrent("something else at the lock's name", () => {
  const refusal = (cause) => ({
    code: "MAYBESET_NOT_REPLACEABLE",
    message: expect.stringContaining(cause),
  });

  it("is refused if it is a link, and nothing behind it is removed", async ({ path, folder }) => {
    const [other, lock] = [join(folder, "other"), join(folder, ".keys.bloom.lock")];
    fs.mkdirSync(other);
    fs.writeFileSync(join(other, "1-elsewhere-x"), "");
    fs.utimesSync(other, 0, 0);
    fs.symlinkSync(other, lock, "junction");
    await expect(saveFilter(path, filterOf())).rejects.toMatchObject(refusal("symbolic link"));
    expect(fs.readdirSync(other)).toEqual(["1-elsewhere-x"]);
    fs.rmSync(other, { recursive: true });
    await expect(saveFilter(path, filterOf())).rejects.toMatchObject(refusal("symbolic link"));
  });

  it("is refused if it is a file", async ({ path, folder }) => {
    fs.writeFileSync(join(folder, ".keys.bloom.lock"), "");
    await expect(saveFilter(path, filterOf())).rejects.toMatchObject(refusal("is not a folder"));
  });

  it("is refused if it is a folder with other files, which stay", async ({ path, folder }) => {
    const lock = join(folder, ".keys.bloom.lock");
    fs.mkdirSync(lock);
    fs.writeFileSync(join(lock, "notes.txt"), "");
    fs.utimesSync(lock, 0, 0);
    await expect(saveFilter(path, filterOf())).rejects.toMatchObject(refusal("holds notes.txt"));
    expect(fs.readdirSync(lock)).toEqual(["notes.txt"]);
  });
});

describe.concurrent("when mkdir gives EPERM, as on Windows for a folder that is being deleted", () => {
  const refusing = (times) => `
    const { mkdir } = fs.promises;
    let refusals = ${times};
    fs.promises.mkdir = async (...args) => {
      if (refusals-- > 0) throw Object.assign(new Error(), { code: "EPERM" });
      return mkdir(...args);
    };
    (await import("node:module")).syncBuiltinESMExports();
    await files.updateFilter(path, (filter) => filter.add(refusals)).catch((error) => {
      process.exitCode = error.code === "EPERM" ? 3 : 1;
    });`;

  it("the writer takes its turn afterwards", async ({ path }) => {
    await saveFilter(path, filterOf());
    expect(await startProgram(refusing(1), path).exit).toEqual([0, null]);
    expect((await loadFilter(path)).has(-1)).toBe(true);
  });

  it("an error that lasts is reported", async ({ path }) => {
    await saveFilter(path, filterOf());
    expect(await startProgram(refusing(1e9), path).exit).toEqual([3, null]);
  });
});
