import { describe, expect } from "vitest";
import { complaintOf, it, text, urls } from "./command.ts";

describe.concurrent("--repeats", () => {
  it("gets every dropped line, also those that a state knew", async ({ cli }) => {
    expect(await cli.ok("dedupe --state s --repeats r -i", "a\nb\nA\nb")).toBe("a\nb\n");
    expect(`${cli.read("r")}`).toBe("A\nb\n");
    expect(await cli.ok("dedupe --state s --repeats - -o out", "c\nB\n")).toBe("B\n");
    await cli.ok("dedupe --repeats r", "a\n");
    expect([`${cli.read("out")}`, `${cli.read("r")}`]).toEqual(["c\n", ""]);
    expect(cli.list()).toEqual(["out", "r", "s"]);
  });

  it.for(["utf8", "utf16le"])("has a table's header, in %s", async (encoding, { cli }) => {
    const table = (rows) => Buffer.from(`\ufeffid,email\r\n${rows}`, encoding);
    cli.write("a.csv", table('1,a@x\r\n2,\r\n"3\n",a@x\r\n4,\r\n'));
    await cli.run("dedupe a.csv --column email -o out --repeats r");
    expect(cli.read("out")).toEqual(table("1,a@x\r\n2,\r\n4,\r\n"));
    expect(cli.read("r")).toEqual(table('"3\n",a@x\r\n'));
  });

  it("never takes the place of an input, the output or the state", async ({ cli }) => {
    cli.write("keys", "a\na\n");
    for (const rest of ["keys", "new -o ./new", "new --state new", "-", "out > out"]) {
      expect(complaintOf(await cli.shell(`maybeset dedupe keys --repeats ${rest}`))).toContain(
        "is also an input or another output",
      );
    }
    expect(cli.list()).toEqual(["keys", "out"]);
  });

  it("fails the run if its own reader leaves", async ({ cli }) => {
    cli.write("keys", text(urls(50_000)));
    const result = await cli.shell("maybeset dedupe keys keys -o out --repeats >(head -1)");
    expect(complaintOf(result)).toContain("--repeats: the reader closed the pipe");
  });
});

describe.concurrent("the chance of a wrong drop", () => {
  const figuresOf = async (cli, options, keys) =>
    JSON.parse((await cli.run(`dedupe --json ${options}`, text(keys))).stderr);

  it("grows with the square of the keys, and counts those of a state", async ({ cli }) => {
    // At 10 million keys it is 1 in 180,000.
    const first = await figuresOf(cli, "--state s", urls(10_000));
    expect(first.wrongDropChance * 180_000 * 1e6).toBeCloseTo(1, 1);
    const second = await figuresOf(cli, "--state s", urls(20_000));
    expect(second.wrongDropChance / first.wrongDropChance).toBeCloseTo(3, 1);
  });

  // For a filter that forgets, the estimate goes by the peak rate, which is twice the mean here.
  it.for([
    ["--variant cuckoo", 1],
    ["--window 1h", 2],
  ])("foretells the drops with %s", async ([kind, margin], { cli }) => {
    await cli.ok(`build ${kind} -n 30k -p 0.4% -o s`, "");
    const { printed, wrongDropChance } = await figuresOf(cli, "--state s", urls(25_000));
    const expected = -Math.log1p(-wrongDropChance) / margin;
    expect(expected).toBeGreaterThan(4);
    expect(Math.abs(25_000 - printed - expected)).toBeLessThan(3 * Math.sqrt(expected));
  });
});
