import { gzipSync } from "node:zlib";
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
