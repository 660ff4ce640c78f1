// A folder for each test, and other processes that write to the file in it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BloomFilter } from "@maybeset/standard";
import { test } from "vitest";

export const it = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = fs.mkdtempSync(join(tmpdir(), "maybeset-files-"));
    await use(folder);
    fs.rmSync(folder, { recursive: true });
  },
  path: ({ folder }, use) => use(join(folder, "keys.bloom")),
});

export function filterOf(...keys) {
  return BloomFilter.from(keys, { capacity: 1000, errorRate: 1e-9 });
}

/** Runs code that has `files`, `fs` and `path`. `locked` resolves when it first prints. */
export function startProgram(code, path, launcher = []) {
  const program = `
    import * as fs from "node:fs";
    import * as files from "@maybeset/files";
    import "@maybeset/standard";
    const path = process.argv[1];
    ${code}`;
  const [command, ...args] = [...launcher, process.execPath, "--input-type=module", "-e", program];
  const child = spawn(command, [...args, path], {
    cwd: import.meta.dirname,
    stdio: ["pipe", "pipe", "inherit"],
  });
  return { child, locked: once(child.stdout, "data"), exit: once(child, "exit") };
}

/** Another process that adds a key, says "locked", and saves once its standard input ends. */
export function startWriter(path, key) {
  return startProgram(
    `await files.updateFilter(path, async (filter) => {
      filter.add("${key}");
      console.log("locked");
      await process.stdin.toArray();
    }).catch((error) => process.exit(error.code === "MAYBESET_LOCK_LOST" ? 3 : 1));`,
    path,
  );
}
