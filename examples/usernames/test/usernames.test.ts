import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("names are taken whoever added them, and free ones cost few lookups", async () => {
  const main = join(import.meta.dirname, "../dist/main.js");
  const { stdout } = await promisify(execFile)(process.execPath, [main]);
  expect(stdout).toMatch("Ada is free.\nAda signs up: created.\nADA is taken.");
  expect(stdout).toMatch("has added 50 names, and 50 of them are taken");
  // A busy machine can make a catch-up time out, and the waiting names are then looked up.
  expect(Number(stdout.match(/2000 of 2000 new names are free, for (\d+)/)[1])).toBeLessThan(1000);
});
