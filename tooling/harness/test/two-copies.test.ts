// A program can end up with two copies of core, each with its own classes and scratch space.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const PROGRAM = `
  import { createHasher, hashAll } from "@maybeset/core/internal";
  import { CountingBloomFilter } from "@maybeset/counting";
  import { BloomFilter } from "@maybeset/standard";
  const options = { capacity: 10, errorRate: 1e-9, normalize: ["lowercase"], secret: new Uint8Array(16) };
  const counting = new CountingBloomFilter(options);
  counting.add("Ant");
  const standard = counting.toBloomFilter();
  standard.addBatch(hashAll("test", ["Bee"], createHasher(options)));
  console.log(standard instanceof BloomFilter, standard.hasBatch(["ANT", "BEE", "cat"]).join(""));`;

test("a filter and hashed keys pass from one copy of core to another", () => {
  const folder = mkdtempSync(join(tmpdir(), "maybeset-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const install = (name, into) => {
    const target = join(into, "node_modules/@maybeset", name);
    for (const part of ["package.json", "dist"]) {
      cpSync(join(import.meta.dirname, "../../../packages", name, part), join(target, part), {
        recursive: true,
      });
    }
    return target;
  };
  install("core", folder);
  install("counting", folder);
  install("core", install("standard", folder));
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM], {
    cwd: folder,
  });
  expect(`${output}`).toBe("true 110\n");
});
