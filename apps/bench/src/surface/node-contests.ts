// What needs Node: filter files, against writing and reading the same bytes, and an HMAC.

import { createHmac, randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { loadFilter, openFilter, saveFilter } from "@maybeset/files";
import { BloomFilter } from "@maybeset/standard";
import { StaticFilter } from "@maybeset/static";
import type { Contest, Contests } from "./contest.js";
import { filled } from "./filter-contests.js";
import { addThenFind, COUNT, flat, order, path } from "./key-contests.js";

function temporaryFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "maybeset-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return join(folder, "keys.maybeset");
}

function onFile(capacity: number, saving: boolean): Contest {
  const file = temporaryFile();
  const filter = filled(new BloomFilter({ capacity, errorRate: 0.01 }), capacity);
  const bytes = filter.toBytes();
  const write = (): void => writeFileSync(file, bytes, { flush: true });
  write();
  return {
    units: bytes.length,
    unit: "byte",
    against: "fs",
    ours: () => (saving ? saveFilter(file, filter) : loadFilter(file)),
    theirs: saving ? write : () => readFileSync(file),
  };
}

/** Lookups in a seekable file, against one bare read of the same size for each key. */
function searching(count: number, batchSize: number): Contest {
  const file = temporaryFile();
  const ids = Uint32Array.from({ length: count }, (_, i) => i);
  const bytes = StaticFilter.from(ids, { errorRate: 1e-6, seekable: true }).toBytes();
  writeFileSync(file, bytes);
  const [filter, handle] = [openFilter(file), open(file)];
  const page = new Uint8Array(2600);
  const batches = Array.from({ length: 2000 / batchSize }, (_, at) =>
    Array.from({ length: batchSize }, (_, i) => ((at * batchSize + i) * 7919) % count),
  );
  return {
    units: 2000,
    unit: "key",
    against: "fs",
    async ours() {
      const opened = await filter;
      for (const keys of batches)
        await (batchSize === 1 ? opened.has(keys[0]) : opened.hasBatch(keys));
    },
    async theirs() {
      const opened = await handle;
      const read = (id: number) => opened.read(page, 0, page.length, 2 * id);
      for (const keys of batches) await Promise.all(keys.map(read));
    },
  };
}

function againstHmac(keys: string[]): Contest {
  const options = { capacity: COUNT, errorRate: 0.01 };
  const secret = randomBytes(32);
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const keyed = (key: string): Uint8Array => createHmac("sha256", secret).update(key).digest();
  const ours = (): void => addThenFind(new BloomFilter({ ...options, secret }), keys);
  // The HMAC is so slow that there are only three runs, which are too few to warm this side up.
  for (let i = 0; i < 10; i++) ours();
  return {
    units: 2 * keys.length,
    unit: "key",
    against: "an HMAC",
    // Or the HMACs of one run would be freed during the next, which is ours.
    prepare: () => collect({ type: "minor" }),
    ours,
    theirs() {
      const filter = new BloomFilter(options);
      for (const key of keys) filter.add(keyed(key));
      return keys.every((key) => filter.has(keyed(key)));
    },
  };
}

export const NODE_CONTESTS: Contests = {
  "secret: short strings": () => againstHmac(flat(order)),
  "secret: paths": () => againstHmac(flat(path)),
  "saveFilter: 1 kB": () => onFile(800, true),
  "loadFilter: 1 kB": () => onFile(800, false),
  "saveFilter: 124 MB": () => onFile(1e8, true),
  "loadFilter: 124 MB": () => onFile(1e8, false),
  "openFilter: has, 10,000 keys": () => searching(1e4, 1),
  "openFilter: has, 5 million keys": () => searching(5e6, 1),
  "openFilter: hasBatch of 100, 10,000 keys": () => searching(1e4, 100),
  "openFilter: hasBatch of 100, 5 million keys": () => searching(5e6, 100),
};
