import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { fileKeys, KEY_KINDS } from "../dist/filters/keys.js";

const folder = mkdtempSync(join(tmpdir(), "maybeset-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

const main = fileURLToPath(new URL("../dist/filters/main.js", import.meta.url));
const bench = (...args) => promisify(execFile)(process.execPath, [main, ...args], { cwd: folder });

test.each(Object.keys(KEY_KINDS))("%s to add and to miss are distinct", (kind) => {
  const keys = [...KEY_KINDS[kind](0, 30_000), ...KEY_KINDS[kind](30_000, 30_000)];
  expect(new Set(keys.map((key) => key.toString(key.length ? "hex" : 10))).size).toBe(60_000);
});

test("a file's keys are the same however it was saved", () => {
  writeFileSync(join(folder, "saved.txt"), "\uFEFFa\r\n\r\nb\r\na");
  expect(fileKeys(join(folder, "saved.txt"))(0, 4)).toEqual(["a", "b", "a\t1", "b\t1"]);
});

test("a run reports each contender's error rate, lost keys and memory", async () => {
  writeFileSync(join(folder, "keys.txt"), "apple\nbanana\n");
  const contenders = ["maybeset", "maybeset/batch", "bloomfilter"];
  const size = ["--sizes", "200000", "--rounds", "1"];
  const outputs = ["--json", "results.json", "--chart", "chart.svg"];
  const { stdout } = await bench("keys.txt", ...size, ...outputs, "--contenders", ...contenders);

  const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  expect(results.map(({ contender }) => contender)).toEqual(contenders);
  for (const { errorRate, falseNegatives, bytes } of results) {
    expect(errorRate).toBeCloseTo(0.01, 2);
    expect(falseNegatives).toBe(0);
    expect(bytes).toBeGreaterThan(100_000);
  }
  expect(stdout).toContain("geometric mean");
  expect(readFileSync(join(folder, "chart.svg"), "utf8")).toContain("Filter of 200,000 keys");
});

test("an outside peer runs beside the others, on the chosen keys", async () => {
  writeFileSync(join(folder, "peer.mjs"), "export default async () => new Set();");
  const options = "--peer peer.mjs --keys integers text30 --sizes 1000 --rounds 1 --json peer.json";
  await bench(...options.split(" "), "--contenders", "maybeset");
  const results = JSON.parse(readFileSync(join(folder, "peer.json"), "utf8"));
  expect(results.filter(({ contender }) => contender === "peer")).toMatchObject([
    { kind: "integers", errorRate: 0, falseNegatives: 0 },
    { kind: "text30", errorRate: 0, falseNegatives: 0 },
  ]);
});

test("a file that cannot be read is named", async () => {
  await expect(bench("missing.txt")).rejects.toMatchObject({
    stderr: expect.stringContaining("cannot use missing.txt"),
  });
});
