import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { fill } from "@maybeset/example-hundred-million";
import { expect, test } from "vitest";

const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const run = (...args) => promisify(execFile)(process.execPath, [main, ...args]);

test("100 million keys on two threads: none lost, at the rate that is due", async () => {
  const { stdout } = await run("--threads", "2");
  expect(stdout).toContain("Added 100,000,001 keys");
  expect(stdout).toContain('"123456789": probably present');
  expect(stdout).toContain("Added keys reported absent: 0\n");
  expect(stdout).toContain("Memory: 128 MiB");
  const percent = Number(/Error rate: ([\d.]+)%/.exec(stdout)[1]);
  expect(percent).toBeGreaterThan(0.55);
  expect(percent).toBeLessThan(0.8);
});

test("three threads build the same filter as one", async () => {
  expect((await fill(1_000_001, 3)).equals(await fill(1_000_001, 1))).toBe(true);
});

test("a bad count is refused", async () => {
  await expect(run("--threads", "0")).rejects.toMatchObject({ code: 2, stderr: /--threads/ });
});
