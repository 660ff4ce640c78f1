import { gzipSync } from "node:zlib";
import { hash128 } from "@maybeset/core";
import { StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import { describe, expect } from "vitest";
import { it, text, urls } from "./command.ts";

describe.concurrent("a static filter", () => {
  it("is built from spooled hashes to the library's bytes, whatever the order", async ({ cli }) => {
    // Enough for every part to fill a page and more.
    const ids = new Uint32Array(1_100_000).map((_, i) => i + 1);
    const { status } = await cli.shell(
      "(seq 1100000 -1 1; yes 7 | head -n 50000; true) | maybeset build --variant static -p 1% --seed 3 -o f",
    );
    expect(status).toBe(0);
    expect(
      cli.read("f").equals(StaticFilter.from(ids, { errorRate: 0.01, seed: 3 }).toBytes()),
    ).toBe(true);
  });

  it("keeps -i and --trim for a reader, and a secret from it", async ({ cli }) => {
    cli.write("list", "\ufeffMailinator.com \r\nspam.example\r\n");
    await cli.ok("build list --variant static -i --trim -o f");
    expect(readFilter(cli.read("f")).has("MAILINATOR.com")).toBe(true);
    expect(await cli.ok("check f", "SPAM.example\nmail.example\n")).toBe("SPAM.example\n");
    expect(JSON.parse(await cli.ok("info f --json"))).toMatchObject({
      variant: "static",
      capacity: 2,
    });

    cli.write("secret", "0123456789abcdef");
    await cli.ok("build --variant static --secret-file secret -o f", "a\n");
    expect(await cli.ok("check f --secret-file secret", "a\nb\n")).toBe("a\n");
    expect(() => readFilter(cli.read("f"))).toThrow("made with a secret");
  });

  it("is changed by no command", async ({ cli }) => {
    await cli.ok("build --variant static -o f", "a\n");
    const saved = cli.read("f");
    for (const line of [
      "add f",
      "delete f",
      "merge f f -o g",
      "build --like f -o g",
      "dedupe --state f",
    ]) {
      expect(await cli.refused(line, "b\n")).toMatch(/static filter/);
    }
    expect([cli.list(), cli.read("f")]).toEqual([["f"], saved]);
  });
});

describe.concurrent("the summary of build", () => {
  const onTerminal = async (cli, args) => {
    const line = `"$NODE" "$MAIN" build ${args}`;
    const call =
      process.platform === "linux" ? `-c '${line}' /dev/null` : `/dev/null sh -c '${line}'`;
    return (await cli.shell(`script -q ${call}`)).stdout;
  };

  it("names a rate at which the filter is smaller than its input, if it is not", async ({
    cli,
  }) => {
    cli.write("plain", text(urls(20_000)));
    cli.write("packed", gzipSync(cli.read("plain")));
    expect(await onTerminal(cli, "plain -o f")).toMatch(/standard filter(?!.*--error-rate)/s);
    const summary = await onTerminal(cli, "packed -o f");
    const [, rate] = summary.match(
      /larger than the .* of input.*--error-rate (\S+) .*--variant static/,
    );
    expect(await onTerminal(cli, `packed -o f -p ${rate}`)).not.toContain("of input");
    expect(cli.read("f").length).toBeLessThan(cli.read("packed").length);
  });
});

describe.concurrent("a seekable filter", () => {
  const ids = new Uint32Array(200_000).map((_, i) => i + 1);
  const options = { errorRate: 1e-6, seekable: true };
  const bytes = StaticFilter.from(ids, options).toBytes();

  it("is built to the library's bytes, and only as a static one", async ({ cli }) => {
    for (const flags of ["--variant static --seekable", "--seekable"]) {
      await cli.ok(`build ${flags} -p 1e-6 -o f`, text([...ids]));
      expect(cli.read("f").equals(bytes)).toBe(true);
    }
    const refusal = await cli.refused("build --seekable --variant cuckoo -o g", "a\n");
    expect(refusal).toContain("cannot be --seekable: use --variant static");
    expect(cli.list()).toEqual(["f"]);
  });

  it("is searched in place for a few keys, and loaded for many", async ({ cli }) => {
    // Only a load, or a key of the first shard, meets the damage.
    cli.write("f", bytes.with(1000, ~bytes[1000]));
    const inFirstShard = (id) => hash128(id)[0] < 2 ** 32 / 196;
    const others = [...ids.subarray(0, 2000)].filter((id) => !inFirstShard(id));
    const few = text(others.slice(0, 10));
    expect(await cli.ok("check f", `${few}absent\n`)).toBe(few);
    expect(await cli.ok("check f -v", `${few}absent\n`)).toBe("absent\n");
    for (const input of [text(others), `${ids.find(inFirstShard)}\n`]) {
      expect(await cli.refused("check f -v", input)).toMatch(/f: .* damaged/);
    }
    cli.write("f", bytes.subarray(0, -1));
    expect(await cli.refused("check f", few)).toMatch(/f: .* cut short/);
  });

  it("gives the same answers before and after it is loaded, from a pipe, and as a plain one", async ({
    cli,
  }) => {
    cli.write("f", bytes);
    cli.write("plain", StaticFilter.from(ids, { errorRate: 1e-6 }).toBytes());
    cli.write("few", "199999\n200001\n");
    const { stdout } = await cli.shell(
      "maybeset check f few <(seq 199000 201000) | wc -l; maybeset check <(cat f) few; maybeset check plain few",
    );
    expect(`${stdout}`.trim().split("\n")).toEqual(["1002", "199999", "199999"]);
  });

  it("is searched in place by the column that it was built from", async ({ cli }) => {
    cli.write("all.csv", text(["name,id", ...Array.from(ids, (id) => `x,${id}`)]));
    await cli.ok("build all.csv --column id --seekable -p 1e-6 -o f");
    cli.write("some.csv", "id,note\n7,a\n200001,b\n");
    expect(await cli.ok("check f some.csv")).toBe("id,note\n7,a\n");
  });

  it("is searched in place with its normalize and its secret", async ({ cli }) => {
    const secret = Buffer.from("0123456789abcdef");
    cli.write("secret", secret);
    const keys = [...ids, "apple"];
    cli.write(
      "f",
      StaticFilter.from(keys, { ...options, secret, normalize: ["lowercase"] }).toBytes(),
    );
    expect(await cli.ok("check f --secret-file secret", "APPLE\npear\n")).toBe("APPLE\n");
    expect(await cli.refused("check f", "a\n")).toContain("--secret-file");
    expect(await cli.refused("check f --secret-file secret --trim", "a\n")).toContain("--trim");
  });
});
