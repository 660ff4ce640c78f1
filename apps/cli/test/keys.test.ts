import { BloomFilter } from "@maybeset/standard";
import { loadKinds } from "@maybeset/variants";
import { describe, expect } from "vitest";
import { it } from "./command.ts";

const SECRET = Buffer.from("not random, but long enough\n");

describe.concurrent("-i and --trim", () => {
  it("change which keys are the same, and not what is printed", async ({ cli }) => {
    expect(await cli.ok("dedupe -i --trim", " Äb \näB\nc\n")).toBe(" Äb \nc\n");
  });

  it("are kept by a filter, for every command and for the library", async ({ cli }) => {
    await cli.ok("build -i --trim --variant cuckoo -o f", "Apple \npear\n");
    await cli.ok("add f -i", "PLUM\n");
    await cli.ok("delete f", "PEAR\n");
    expect(await cli.ok("check f", "APPLE\npear\n plum\n")).toBe("APPLE\n plum\n");
    expect(await cli.ok("dedupe --state f", "aPPle\nFig\n")).toBe("Fig\n");
    expect(await cli.ok("info f")).toMatch(/normalize .* trim, lowercase/);
    expect((await cli.load("f")).has("FIG ")).toBe(true);
  });

  it("count for the keys that are measured", async ({ cli }) => {
    const { distinctKeys } = JSON.parse(await cli.ok("measure -i -p 0.5 --json", "a\nA\nb\n"));
    expect(distinctKeys).toBe(2);
  });

  it("are refused by a filter that was made without them", async ({ cli }) => {
    await cli.ok("build -n 10 -o f");
    for (const line of ["check f", "add f", "dedupe --state f", "build --like f -o g"]) {
      expect(await cli.refused(`${line} -i`, "a\n")).toContain("f: was made without --ignore-case");
    }
    await cli.ok("build -n 10 --trim -o g");
    expect(await cli.refused("merge f g -o all")).toContain("different normalize");
  });
});

describe.concurrent("--secret-file", () => {
  it("is the library's secret, byte for byte, in every command", async ({ cli }) => {
    cli.write("key", SECRET);
    const ok = (line, input) => cli.ok(`${line} --secret-file key`, input);
    await ok("dedupe --state a", "x\n");
    await ok("build --like a -o b", "y\nz\n");
    await ok("merge a b -o f");
    await ok("delete f", "z\n");
    expect(await ok("check f", "x\ny\nz\n")).toBe("x\ny\n");
    expect(await ok("info f")).toMatch(/secret .* yes/);
    expect((await cli.load("f", { secret: SECRET })).has("y")).toBe(true);
    expect(cli.read("f").includes(SECRET.subarray(0, 16))).toBe(false);
  });

  it("is refused by name when it is missing, wrong or no secret", async ({ cli }) => {
    cli.write("f", BloomFilter.from(["a"], { errorRate: 0.01, secret: SECRET }).toBytes());
    cli.write("plain", BloomFilter.from(["a"], { errorRate: 0.01 }).toBytes());
    cli.write("other", SECRET.subarray(0, -1));
    cli.write("short", "hunter2");
    for (const [line, message] of [
      ["add f", "f: was made with a secret: give its file with --secret-file"],
      ["check f --secret-file other", "another secret than the one in other"],
      ["check plain --secret-file other", "plain: was made with no secret"],
      ["dedupe --secret-file short", "this file has 7"],
      ["dedupe --secret-file /dev/zero", "this file has more"],
      ["dedupe --secret-file other -o other", "is also an input"],
    ]) {
      expect(await cli.refused(line, "a\n")).toContain(message);
    }
  });
});

describe.concurrent("each variant", async () => {
  it.for(await loadKinds())("$name does what it can", async ({ name, can }, { cli }) => {
    const options = `${can.expire ? "--window 1d " : ""}${can.grow || !can.add ? "" : "-n 10 "}`;
    await cli.ok(`build ${options}--variant ${name} -o f`, "a\nb\n");
    const held = new Set(["a", "b"]);
    for (const [isAble, line, key, change] of [
      [can.add, "add f", "c", "add"],
      [can.add, "dedupe --state f", "d", "add"],
      [can.delete, "delete f", "b", "delete"],
      [can.merge, "merge f -o g", "a", "add"],
    ]) {
      if (isAble) await cli.ok(line, `${key}\n`).then(() => held[change](key));
      else expect(await cli.refused(line, `${key}\n`)).toMatch(/cannot .* --variant .*cuckoo/);
    }
    expect(await cli.ok("check f", "a\nb\nc\nd\ne\n")).toBe(`${[...held].join("\n")}\n`);
  });

  it("takes --window only if it forgets", async ({ cli }) => {
    await cli.ok("build --window 1h -o f", "a\n");
    expect(await cli.load("f")).toMatchObject({ variant: "windowed", windowMs: 3_600_000 });
    expect(await cli.refused("build --variant windowed -o f")).toContain("needs --window");
    expect(await cli.refused("build --variant cuckoo --window 1h -o f")).toContain("cannot forget");
  });
});
