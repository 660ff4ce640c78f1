import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each(["core", "standard", "counting", "scalable", "static", "measure"])(
  "%s imports nothing but its own files and its siblings",
  (name) => {
    const dist = new URL(`../../../packages/${name}/dist/`, import.meta.url);
    const imports = readdirSync(dist, { recursive: true })
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) => [...`${readFileSync(new URL(file, dist))}`.matchAll(/ from "(.+)";$/gm)])
      .map(([, specifier]) => specifier);
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter((specifier) => !/^(\.|@maybeset\/)/.test(specifier))).toEqual([]);
  },
);

test("the filters and measure load by require, and work without Node's globals", () => {
  const program = `
    const { stdout } = process;
    for (const name of ["Buffer", "process", "global", "setImmediate"]) delete globalThis[name];
    const { measureFilter } = require("@maybeset/measure");
    const answers = [
      require("@maybeset/standard").BloomFilter,
      require("@maybeset/counting").CountingBloomFilter,
      require("@maybeset/scalable").ScalableBloomFilter,
    ].map((Filter) => {
      const keys = ["a", "小狗", "x".repeat(500), 1, 2n, Uint8Array.of(255)];
      const filter = new Filter({ capacity: 10, errorRate: 0.01 });
      filter.addAll(keys);
      const row = measureFilter((options) => new Filter(options), keys, { errorRate: 0.5 });
      return Filter.fromJSON(JSON.stringify(filter)).hasBatch(keys).join("") + row.falseNegatives;
    });
    stdout.write(answers.join(" "));`;
  const output = execFileSync(process.execPath, ["-e", program], { cwd: import.meta.dirname });
  expect(`${output}`).toBe("1111110 1111110 1111110");
});
