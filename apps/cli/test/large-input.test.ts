// Past 8 MiB, a second thread takes over the reading. Each input here is several times that.

import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { complaintOf, countIn, it, text, until, urls } from "./command.ts";

const ROWS = 150_000;
const PAD = "x".repeat(200);
const rows = (make) => Array.from({ length: ROWS }, (_, i) => make((i * 7) % 100_000, i));
const LINES = rows((id) => `${PAD}${id}\n`);
const FIRST = 100_000;

/** The other tests here would prove nothing if the thread never got its turn. */
it("starts a thread for a large input, and none for a small one", async ({ cli }) => {
  const spy = `const { Worker } = require("node:worker_threads");
    const post = Worker.prototype.postMessage;
    let chunks = 0;
    Worker.prototype.postMessage = function (...args) { chunks++; return post.apply(this, args); };
    process.on("worker", () => process.on("exit", () => console.error(chunks)));`;
  cli.write("spy.cjs", spy);
  const env = { NODE_OPTIONS: "--require ./spy.cjs" };
  await cli.ok("dedupe", text(urls(10)), env);
  expect(Number((await cli.run("dedupe", LINES.join("").repeat(3), env)).stderr)).toBeGreaterThan(
    0,
  );
});

it.for([
  ["lines", "", "", LINES],
  ["a table", " --column id", "n,id\r\n", rows((id, i) => `"${PAD}\n""${i}",${id}\r\n`)],
  ["JSON", " --field id", "", rows((id, i) => `{"n":"${PAD}${i}","id":${id}}\n`)],
])(
  "keeps the order of %s, from a file, gzip and a pipe",
  async ([, option, head, all], { cli }) => {
    cli.write("a", head + all.slice(0, 4e4).join(""));
    cli.write("b.gz", gzipSync(head + all.slice(4e4, 8e4).join(""), { level: 1 }));
    const printed = await cli.ok(`dedupe a b.gz -${option}`, head + all.slice(8e4).join(""));
    expect(printed === head + all.slice(0, FIRST).join("")).toBe(true);
  },
);

it("hashes as the filter does, with a secret and normalising", async ({ cli }) => {
  cli.write("secret", "0123456789abcdef0123456789abcdef");
  cli.write("keys", LINES.join(""));
  await cli.ok("build keys -i --seed 7 -o f");
  const keys = LINES.map((line) => line.trim().toUpperCase());
  expect(countIn(await cli.load("f"), keys)).toBe(ROWS);
  await cli.ok("build keys --secret-file secret -o g");
  expect(await cli.ok("check g --secret-file secret", LINES[FIRST - 1])).toBe(LINES[FIRST - 1]);
});

it.for([
  ["a NUL", "a\0", "", "has a NUL"],
  ["bad GBK", "\xd0\n", " --encoding gbk", "is not valid gbk"],
])("names the line of %s, though the pipe stays open", async ([, bad, option, cause], { cli }) => {
  const child = cli.start(`build -o f${option}`);
  child.stdin.write(Buffer.from(LINES.join("") + bad, "latin1"));
  expect(complaintOf(await child.result)).toContain(`line ${ROWS + 1} ${cause}`);
});

it("reads only a little ahead of a stalled reader, and still prints a last line at once", async ({
  cli,
}) => {
  const child = cli.spawn("dedupe");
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
