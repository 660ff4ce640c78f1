// Filter files, against writing and reading the same bytes. Node only.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadFilter, saveFilter } from "@maybeset/files";
import { BloomFilter } from "@maybeset/standard";
import type { Contest, Contests } from "./contest.js";
import { filled } from "./filter-contests.js";

function onFile(capacity: number, saving: boolean): Contest {
  const folder = mkdtempSync(join(tmpdir(), "maybeset-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const path = join(folder, "keys.maybeset");
  const filter = filled(new BloomFilter({ capacity, errorRate: 0.01 }), capacity);
  const bytes = filter.toBytes();
  const write = (): void => writeFileSync(path, bytes, { flush: true });
  write();
  return {
    units: bytes.length,
    unit: "byte",
    against: "fs",
    ours: () => (saving ? saveFilter(path, filter) : loadFilter(path)),
    theirs: saving ? write : () => readFileSync(path),
  };
}

export const FILE_CONTESTS: Contests = {
  "saveFilter: 1 kB": () => onFile(800, true),
  "loadFilter: 1 kB": () => onFile(800, false),
  "saveFilter: 124 MB": () => onFile(1e8, true),
  "loadFilter: 124 MB": () => onFile(1e8, false),
};
