import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the guard keeps at least 98% of the flood from the database, and hides no user", async () => {
  const main = join(import.meta.dirname, "../dist/main.js");
  const { stdout } = await promisify(execFile)(process.execPath, [main]);
  const row = (label) => stdout.match(`${label}[^│]*│ (.+?) +│ (.+?) +│`).slice(1);
  expect(row("answered 404")).toEqual(["20000 of 20000", "20000 of 20000"]);
  expect(row("real users found")).toEqual(["1001 of 1001", "1001 of 1001"]);
  expect(row("imported users")).toEqual(["1000 of 1000", "1000 of 1000"]);
  expect(row("is taken")).toEqual(["409", "409"]);
  const [without, guarded] = row("reached the database").map(Number);
  expect(without).toBe(20_000);
  expect(guarded).toBeLessThanOrEqual(400);
});
