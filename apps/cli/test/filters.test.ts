import { mkdirSync, readdirSync } from "node:fs";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { describe, expect } from "vitest";
import { countIn, it, text, urls } from "./command.ts";

const capacityIn = (message) => Number(/--capacity (\d+)/.exec(message)[1]);

describe.concurrent("build", () => {
  it("writes what the library would, sized for the distinct keys", async ({ cli }) => {
    const keys = [...urls(5000), "小狗", "42"];
    await cli.ok("build -o f", text([...keys, ...keys]));
    expect(cli.read("f").equals(BloomFilter.from(keys, { errorRate: 1e-9 }).toBytes())).toBe(true);
  });

  it("gives the same from a file and a pipe when it spools", async ({ cli }) => {
    const keys = urls(300_000);
    const input = text([...keys, ...keys.slice(0, 100_000)]);
    cli.write("keys", input);
    mkdirSync(cli.path("tmp"));
    const env = { TMPDIR: cli.path("tmp") };
    await cli.ok("build keys -o a", "", env);
    await cli.ok("build -o b", input, env);
    expect(cli.read("a").equals(cli.read("b"))).toBe(true);
    const filter = await cli.load("a");
    expect(countIn(filter, keys)).toBe(keys.length);
    expect(filter.capacity).toBeGreaterThanOrEqual(300_000);
    expect(filter.capacity).toBeLessThan(312_000);
    expect(readdirSync(cli.path("tmp"))).toEqual([]);
    expect(await cli.refused("build keys -o c", "", { TMPDIR: "gone" })).toContain("TMPDIR");
  });

  it.for([
    ["standard", BloomFilter],
    ["counting", CountingBloomFilter],
    ["scalable", ScalableBloomFilter],
  ])("makes a %s filter with the options given", async ([variant, Filter], { cli }) => {
    await cli.ok(`build -o f --variant ${variant} --capacity 2k --error-rate 0.07% --seed 9`, "a");
    const expected = new Filter({ capacity: 2000, errorRate: 0.0007, seed: 9 });
    expected.add("a");
    expect(cli.read("f").equals(expected.toBytes())).toBe(true);
    expect(JSON.parse(await cli.ok("info f --json"))).toMatchObject({
      variant,
      byteLength: expected.byteLength,
      estimatedKeyCount: 1,
      estimatedErrorRate: expected.estimatedErrorRate(),
    });
    expect(await cli.ok("info f")).toMatch(new RegExp(`${variant}[^]*2,000[^]*0\\.07%`));
  });

  it("makes an empty filter only if it is told a size, or can grow", async ({ cli }) => {
    for (const options of ["", " --variant counting"]) {
      expect(await cli.refused(`build -o f${options}`, "")).toMatch(/no keys.*--capacity/);
    }
    expect(await cli.refused("build -o f --variant static", "")).toMatch(/no keys\n/);
    expect(cli.list()).toEqual([]);
    for (const options of ["-n 5", "--variant scalable"]) {
      await cli.ok(`build -o f ${options}`, "");
      expect(await cli.ok("check --absent f", "a\n")).toBe("a\n");
    }
  });
});

describe.concurrent("check, add, delete and merge", () => {
  it("checks against a filter from the library, with grep's status", async ({ cli }) => {
    cli.write("f", BloomFilter.from(["小狗", 42], { errorRate: 1e-6, seed: 3 }).toBytes());
    expect(await cli.ok("check f", "dog\n小狗\n42\n小狗\n")).toBe("小狗\n42\n小狗\n");
    expect(await cli.ok("check f --absent", "dog\n小狗\n")).toBe("dog\n");
    expect(await cli.run("check f", "dog\n")).toMatchObject({ status: 1, stdout: "", stderr: "" });
    const { status, stderr } = await cli.run("check f --absent --json", "42\n");
    expect([status, JSON.parse(stderr)]).toMatchObject([1, { lines: 1, printed: 0 }]);
  });

  it("adds and deletes", async ({ cli }) => {
    await cli.ok("build -o f --variant counting --capacity 100 --seed 5", "a\nb\n");
    expect(JSON.parse(await cli.ok("add f --json", "b\nc\n"))).toMatchObject({ added: 1 });
    const deleted = await cli.ok("delete f --json", "a\nb\nnever\n");
    expect(JSON.parse(deleted)).toMatchObject({ lines: 3, deleted: 2 });
    expect(await cli.ok("check f", "a\nb\nc\n")).toBe("b\nc\n");
  });

  it.for(["standard", "counting"])("merges %s filters built alike", async (variant, { cli }) => {
    const options = `--variant ${variant} -n 3000 -p 1% --seed 2`;
    await cli.ok(`build -o a ${options}`, text(urls(1000)));
    await cli.ok("build -o b --like a", text(urls(1000, 1000)));
    await cli.ok(`build -o whole ${options}`, text(urls(2000)));
    await cli.ok("merge a b -o merged");
    expect(cli.read("merged").equals(cli.read("whole"))).toBe(true);
  });

  it("refuses what cannot be done in one line", async ({ cli }) => {
    const options = { capacity: 10, errorRate: 0.01 };
    const good = new BloomFilter(options).toBytes();
    cli.write("standard", good);
    cli.write("larger", new BloomFilter({ ...options, capacity: 1000 }).toBytes());
    cli.write("counting", new CountingBloomFilter(options).toBytes());
    cli.write("scalable", new ScalableBloomFilter(options).toBytes());
    cli.write("damaged", good.with(-20, 1));
    cli.write("cut", good.subarray(0, -1));
    cli.write("notes", "my notes");
    mkdirSync(cli.path("folder"));
    const before = cli.list();
    for (const [line, message] of [
      ["check damaged", /damaged: .*checksum/],
      ["add damaged", /damaged: .*checksum/],
      ["dedupe --state damaged -o out", /damaged: .*checksum/],
      ["info cut", /cut: .*cut short/],
      ["check notes", /notes: not a filter/],
      ["add gone", /gone: no such file/],
      ["info folder", /folder: is a directory/],
      ["dedupe -o gone/", /gone\/: no such file/],
      ["build -o gone/f", /gone\/f: no such file/],
      ["build -o f -n 1e11", /past the limit/],
      ["delete standard", /standard filter cannot delete/],
      ["merge standard larger -o out", /cannot merge standard and larger: .*sizes/],
      ["merge standard counting -o out", /cannot merge .*counting filter/],
      ["merge scalable scalable -o out", /scalable filters cannot be merged/],
      [
        "build --like scalable -o out",
        /--like is for merging, and scalable filters cannot be merged/,
      ],
      ["dedupe --state standard -p 1e-9", /made for an error rate of 0.01/],
    ]) {
      expect(await cli.refused(line, "a\n")).toMatch(message);
    }
    expect(cli.list()).toEqual(before);
  });
});

describe.concurrent("a filter that would be too full", () => {
  it("is not built, and the capacity named is enough", async ({ cli }) => {
    const input = text([...urls(50_000), ...urls(50_000)]);
    const capacity = capacityIn(await cli.refused("build -o f --capacity 100", input));
    expect([capacity, cli.list()]).toEqual([50_000, []]);
  });

  it.for(["throw", "degrade"])("is not added to, with whenFull %s", async (whenFull, { cli }) => {
    const before = BloomFilter.from(urls(1000), { errorRate: 1e-6, whenFull }).toBytes();
    cli.write("f", before);
    const capacity = capacityIn(await cli.refused("add f", text(urls(2000, 1000))));
    expect(capacity).toBeGreaterThanOrEqual(3000);
    expect(capacity).toBeLessThan(3200);
    expect(await cli.refused("dedupe --state f", text(urls(2000, 1000)))).toContain("--capacity");
    expect(cli.read("f").equals(before)).toBe(true);
    await cli.ok("add f", text(urls(1000)));
  });

  it("is not merged", async ({ cli }) => {
    await cli.ok("build -o a", text(urls(1000)));
    await cli.ok("build -o b", text(urls(1000, 1000)));
    const capacity = capacityIn(await cli.refused("merge a b -o c"));
    expect(capacity).toBeGreaterThanOrEqual(2000);
    expect(capacity).toBeLessThan(2200);
    expect(cli.list()).toEqual(["a", "b"]);
  });

  it("cannot come of a --capacity that would mean nothing, which is refused", async ({ cli }) => {
    expect(await cli.refused("dedupe --capacity 10", "a\n")).toContain("unknown option");
    expect(await cli.refused("build --variant static -n 10 -o f", "a\n")).toContain(
      "leave out --capacity",
    );
  });
});

describe.concurrent("dedupe with no sizing", () => {
  // Such short lines outgrow the size that is guessed from the file.
  const lines = Array.from({ length: 1_500_000 }, (_, i) => i.toString(36));

  it("prints each line once, in order, as it grows", async ({ cli }) => {
    cli.write("keys", text(lines.flatMap((line, i) => (i % 9 ? line : [line, lines[i >> 3]]))));
    expect((await cli.ok("dedupe keys")) === text(lines)).toBe(true);
  });

  it.for([0.01, 0.0001])("drops at most %s of the lines", async (errorRate, { cli }) => {
    cli.write("keys", text(lines));
    const { stderr } = await cli.run(`dedupe keys -o out --json -p ${errorRate}`);
    expect(JSON.parse(stderr).printed).toBeGreaterThanOrEqual(lines.length * (1 - errorRate));
  });
});
