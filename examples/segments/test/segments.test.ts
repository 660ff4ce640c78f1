import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Store } from "../dist/store.js";

test("the example finds every cell, and skips about 99% of the reads for absent ones", () => {
  const output = `${execFileSync(process.execPath, [join(import.meta.dirname, "../dist/main.js")])}`;
  expect(output).toContain("Present cells: found 1000 of 1000.");
  const absent = [...output.matchAll(/^Absent \w+: found 0 of .* saved (\d+) of 20000 /gm)];
  expect(absent).toHaveLength(2);
  for (const [, saved] of absent) expect(Number(saved)).toBeGreaterThan(19_700);
});

test("a reopened store gives the newest values, and reads no file for an absent key", async () => {
  const folder = mkdtempSync(join(tmpdir(), "maybeset-segments-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const writer = await Store.open(folder);
  await writer.write([
    ["a", "b:c", "old"],
    ["a", "d", "kept"],
  ]);
  await writer.write([]);
  await writer.write([["a", "b:c", "new"]]);

  const store = await Store.open(folder);
  expect(await store.get("a", "b:c")).toBe("new");
  expect(Object.fromEntries(await store.getRow("a"))).toEqual({ "b:c": "new", d: "kept" });

  for (const segment of [0, 1, 2]) rmSync(join(folder, `${segment}.json`));
  expect(await store.get("a:b", "c")).toBeUndefined();
  expect((await store.getRow("b")).size).toBe(0);
  await expect(store.get("a", "d")).rejects.toThrow("ENOENT");
});
