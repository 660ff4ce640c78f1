import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { fill } from "@maybeset/example-hundred-million";
import { expect, test } from "vitest";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const run = (...args) => promisify(execFile)(process.execPath, [main, ...args]);

test("a million keys on two threads: none lost", async () => {
  const { stdout } = await run("--threads", "2", "--keys", "1e6");
  expect(stdout).toContain("Added 1,000,001 keys");
  expect(stdout).toContain('"123456789": probably present');
  expect(stdout).toContain("Added keys reported absent: 0\n");
  expect(Number(/Error rate: ([\d.]+)%/.exec(stdout)[1])).toBeLessThan(0.8);
});

test("three threads build the same filter as one", async () => {
  expect((await fill(1_000_001, 3)).equals(await fill(1_000_001, 1))).toBe(true);
});

test("a bad count is refused", async () => {
  await expect(run("--threads", "0")).rejects.toMatchObject({ code: 2, stderr: /--threads/ });
});
