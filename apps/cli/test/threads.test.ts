// Past 8 MiB of input, the command uses more threads.

import { once } from "node:events";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { complaintOf, countIn, it, text, until, urls } from "./command.ts";

const SPY = { NODE_OPTIONS: `--require "${join(import.meta.dirname, "spy.cjs")}"` };
const spied = (cli) => JSON.parse(cli.read("spied"));

const ROWS = 75_000;
const FIRST = 50_000;
const PAD = "x".repeat(200);
/** The first `distinct` rows have different ids, and the others repeat them. */
const rows = (make, count = ROWS, distinct = FIRST) =>
  Array.from({ length: count }, (_, i) => make((i * 7) % distinct, i));
const LINES = rows((id) => `${PAD}${id}\n`);
const TABLE = rows((id, i) => `"${PAD}\n""${i}",${id}\r\n`);

it("starts no thread for a small input", async ({ cli }) => {
  await cli.ok("dedupe --threads 8", text(urls(10)), SPY);
  expect(spied(cli)).toEqual({ workers: 0 });
  expect(await cli.refused("dedupe --threads 0")).toContain("from 1 to 64");
});

it.for([
  ["lines", "", "", rows((id) => `id-${id}\n`, 1e6, 6e5), 6e5],
  ["a table", " --column id", "n,id\r\n", TABLE, FIRST],
  ["JSON", " --field id", "", rows((id, i) => `{"n":"${PAD}${i}","id":${id}}\n`), FIRST],
])(
  "gives the same output and state for %s on 1, 2, 3 and 8 threads",
  async ([name, option, head, all, distinct], { cli }) => {
    cli.write("in", head + all.join(""));
    for (const threads of [1, 2, 3, 8]) {
      const files = `-o out --repeats repeats --state s${threads}`;
      await cli.ok(`dedupe in ${files} --threads ${threads}${option}`, "", SPY);
      expect(`${cli.read("out")}` === head + all.slice(0, distinct).join("")).toBe(true);
      expect(`${cli.read("repeats")}` === head + all.slice(distinct).join("")).toBe(true);
      expect(cli.read(`s${threads}`).equals(cli.read("s1"))).toBe(true);
      const { workers, scan, probe } = spied(cli);
      expect([workers, scan > 0]).toEqual([threads - 1, threads > 1]);
      expect(probe > 0).toBe(threads > 1 && name === "lines");
    }
    if (name !== "lines") return;
    const checked = await cli.ok("check s8 in --threads 3", "", SPY);
    expect([checked === all.join(""), spied(cli).probe > 0]).toEqual([true, true]);
  },
);

it("saves a state that is divided among threads, and goes on", async ({ cli }) => {
  const keys = urls(500_000);
  const child = cli.start("dedupe --state s --threads 3", SPY);
  child.stdin.write(text(keys.slice(0, 400_000)));
  await until(async () => (await cli.load("s").catch(() => {}))?.has(keys[399_999]));
  expect(countIn(await cli.load("s"), keys)).toBe(400_000);
  child.stdin.end(text(keys.slice(300_000)));
  expect((await child.result).stdout === text(keys)).toBe(true);
  expect(countIn(await cli.load("s"), keys)).toBe(500_000);
  expect(spied(cli).giveBack).toBeGreaterThan(1);
});

it("keeps the order of a file, gzip and a pipe", async ({ cli }) => {
  const table = (from, to) => `n,id\r\n${TABLE.slice(from, to).join("")}`;
  cli.write("a", table(0, 4e4));
  cli.write("b.gz", gzipSync(table(3e4, 45e3), { level: 1 }));
  const printed = await cli.ok("dedupe a b.gz - --column id --threads 2", table(4e4), SPY);
  expect(printed === table(0, FIRST)).toBe(true);
});

it("runs with fewer threads if some cannot start", async ({ cli }) => {
  cli.write("in", LINES.join(""));
  const unique = LINES.slice(0, FIRST).join("");
  expect((await cli.ok("dedupe in --threads 8", "", { ...SPY, MAX_WORKERS: "1" })) === unique).toBe(
    true,
  );
  for (const options of ["", "--threads 8 --state s"]) {
    const { status, stdout } = await cli.shell(`ulimit -v 1500000; maybeset dedupe in ${options}`);
    expect([status, stdout === unique]).toEqual([0, true]);
  }
});

it("hashes as the filter does, with a secret and normalising", async ({ cli }) => {
  cli.write("secret", "0123456789abcdef0123456789abcdef");
  cli.write("keys", LINES.join(""));
  await cli.ok("build keys -i --seed 7 -o f --threads 2", "", SPY);
  const keys = LINES.map((line) => line.trim().toUpperCase());
  expect(countIn(await cli.load("f"), keys)).toBe(ROWS);
  await cli.ok("build keys --secret-file secret -o g --threads 2", "", SPY);
  expect(await cli.ok("check g --secret-file secret", LINES[FIRST - 1])).toBe(LINES[FIRST - 1]);
});

it.for([
  ["a NUL", "a\0", "", "has a NUL"],
  ["bad GBK", "\xd0\n", " --encoding gbk", "is not valid gbk"],
])("names the line of %s, though the pipe stays open", async ([, bad, option, cause], { cli }) => {
  const child = cli.start(`build -o f --threads 2${option}`, SPY);
  child.stdin.write(Buffer.from(LINES.join("") + bad, "latin1"));
  expect(complaintOf(await child.result)).toContain(`line ${ROWS + 1} ${cause}`);
});

it("reads only a little ahead of a stalled reader, and still prints a last line at once", async ({
  cli,
}) => {
  const child = cli.spawn("dedupe --threads 2", SPY);
  let printed = 0;
  let last = "";
  const take = (chunk) => {
    printed += chunk.length;
    last = `${chunk.subarray(-4)}`;
  };
  const input = LINES.slice(0, FIRST).join("");
  child.stdout.on("data", take);
  child.stdin.write(`${input}end\n`);
  await until(() => last === "end\n");

  child.stdout.pause();
  let taken = 0;
  const feed = async () => {
    for (let i = 0; i < 300; i++, taken++) {
      if (!child.stdin.write(`${i}${PAD.repeat(1000)}\n`)) await once(child.stdin, "drain");
    }
    child.stdin.end();
  };
  const feeding = feed();
  await new Promise((done) => setTimeout(done, 500));
  expect(taken).toBeLessThan(80);
  child.stdout.resume();
  await Promise.all([feeding, once(child, "close")]);
  expect(printed).toBeGreaterThan(input.length + 300 * 200_000);
});
