import { gzipSync } from "node:zlib";
import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import { buildAndDownload, messageAt, open, press } from "./browser.js";
import { numbered, scratchFile } from "./site.js";

test("a million keys are built into a filter that has them all", async () => {
  const page = await open("?view=size&from=file");
  const keys = numbered(1e6);
  await page.getByLabel("File of keys").setInputFiles(scratchFile("million.txt", keys.join("\n")));
  const filter = BloomFilter.fromBytes(await buildAndDownload(page));
  expect(filter.hasBatch(keys).includes(0)).toBe(false);
});

test.each([
  ["lines.txt", () => "a\n".repeat(5_000_001), "More than 5,000,000 keys"],
  [
    "dense.gz",
    () => gzipSync(Buffer.alloc(201e6, `${"a".repeat(9999)}\n`), { level: 1 }),
    "More than 200 MB",
  ],
  ["long.txt", () => Buffer.alloc(2 ** 26 + 1, "a"), "longer than 64 MiB"],
  ["many.txt", () => numbered(2_000_001, "").join("\n"), "More than 2,000,000 distinct keys"],
])("%s is past a limit, which is named", async (name, contents, message) => {
  const page = await open("?view=compare&source=file");
  const input = page.getByLabel("File of keys");
  await input.setInputFiles(scratchFile(name, contents()));
  if (name !== "long.txt") await press(page, "Measure");
  await messageAt(input).toContain(message);
});
