import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { VARIANTS } from "@maybeset/variants";
import { describe, expect } from "vitest";
import { it, text, urls } from "./command.ts";

const COMMANDS = "dedupe build check add delete merge info plan measure".split(" ");

describe.concurrent("arguments", () => {
  it("gives examples in every help, and its version", async ({ cli }) => {
    const help = await cli.ok("--help");
    for (const name of COMMANDS) {
      expect(help).toContain(`\n  ${name} `);
      expect(await cli.ok(`${name} --help`)).toMatch(new RegExp(`Examples:[^]*maybeset ${name} `));
    }
    const { version } = JSON.parse(readFileSync(join(import.meta.dirname, "../package.json")));
    expect(await cli.ok("--version")).toBe(`${version}\n`);
  });

  it.for([
    ["--capacity 10M", 1e7, 1e-9],
    ["--capacity 1e7 --error-rate 0.1%", 1e7, 0.001],
    ["--capacity 10_000_000 --error-rate 1e-6", 1e7, 1e-6],
    ["--capacity 1.1m --error-rate .5", 1_100_000, 0.5],
  ])("reads %s", async ([options, capacity, errorRate], { cli }) => {
    const plan = JSON.parse(await cli.ok(`plan --json ${options}`));
    expect(plan).toMatchObject({ capacity, errorRate });
  });

  it.for([
    ["plan", /--capacity/],
    ["plan --capacity 1,000", /whole number/],
    ["plan --capacity 1.5", /whole number/],
    ["plan --capacity 1e12", /at most 100G/],
    ["plan --capacity 5 --error-rate 5", /from 1e-12 to 0.5/],
    ["dedupe --encoding klingon", /such as utf-8/],
    ["dedup", /Did you mean dedupe/],
    ["build", /--output/],
    ["build -o -", /goes to a file/],
    ["build -o f --seed 1e10", /4294967295/],
    ["build -o f --like g --capacity 5", /cannot be used with/],
    ["measure", /no keys/],
  ])("refuses %s", async ([line, message], { cli }) => {
    expect(await cli.refused(line)).toMatch(message);
  });
});

describe.concurrent("figures", () => {
  it("plans the memory that the filters really take", async ({ cli }) => {
    const options = { capacity: 20_000, errorRate: 1e-6 };
    const grown = new ScalableBloomFilter({ errorRate: 1e-6 });
    grown.addAll(urls(20_000));
    const { variants } = JSON.parse(await cli.ok("plan -n 20k -p 1e-6 --json"));
    expect(variants.slice(0, 3)).toMatchObject([
      { variant: "standard", byteLength: new BloomFilter(options).byteLength },
      { variant: "counting", byteLength: new CountingBloomFilter(options).byteLength },
      { variant: "scalable", byteLength: grown.byteLength },
    ]);
    expect(await cli.ok("plan -n 300M")).toMatch(/standard .*1.69 GB.*\n.*past the limit/);
  });

  it("measures each variant and a Set", async ({ cli }) => {
    const input = `\ufeff${text([...urls(3000), ...urls(10)])}`;
    const { rows, ...totals } = JSON.parse(await cli.ok("measure --json -p 5%", input));
    expect(totals).toEqual({ lines: 3010, distinctKeys: 3000, errorRate: 0.05 });
    expect(rows.map(({ name }) => name)).toEqual([...VARIANTS, "Set"]);
    for (const row of rows) {
      expect(row).toMatchObject({ falseNegatives: 0, measured: { verdict: "kept" } });
      expect(
        Math.min(row.byteLength, row.nsPerAdd ?? row.nsPerBatchAdd, row.nsPerLookup),
      ).toBeGreaterThan(0);
    }
    expect(rows[0].measured.rate).toBeGreaterThan(0.04);
  });

  it("starts on the user's file, from where the user stands", async ({ cli }) => {
    cli.write("keys", text(urls(1200)));
    const start = join(import.meta.dirname, "../start.js");
    const { stdout } = await cli.shell(`export INIT_CWD=$PWD; cd /; "$NODE" "${start}" keys`);
    expect(stdout).toMatch(/^1,200 distinct keys.*standard .* 1% .*keeps the rate/s);
  });

  it("reports progress and a summary on a terminal", async ({ cli }) => {
    const slowly = "(seq 99999; sleep 1; echo 1)";
    const line = `${slowly} | "$NODE" "$MAIN" build -o f; seq 100000 | "$NODE" "$MAIN" dedupe -o out`;
    const args =
      process.platform === "linux" ? `-c '${line}' /dev/null` : `/dev/null sh -c '${line}'`;
    const { stdout } = await cli.shell(`script -q ${args}`);
    expect(stdout).toMatch(/lines read.*100,000 lines; f is a standard filter/s);
    expect(stdout).toContain("dropped wrongly is about 1 in 1,800,000,000 ");
  });
});
