import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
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
