// Every program that Size shows is copied from the page and run.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startPostgres, startRedis } from "@maybeset/servers";
import { VARIANTS } from "@maybeset/variants";
import prettyBytes from "pretty-bytes";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { answer, eventually, fact, open, openElsewhere, region, textOf } from "./browser.js";
import { scratchFile } from "./site.js";

async function copy(card, name) {
  const button = card.getByRole("button", { name: new RegExp(`^Cop.* ${name}.* code$`) });
  const code = await button.evaluate(
    (one) => one.closest(".snippet").querySelector("pre").textContent,
  );
  await button.click();
  await eventually(() => card.page().evaluate(() => navigator.clipboard.readText())).toBe(code);
  return code;
}

let projects = 0;

/** A new folder that has these files, and the packages installed. */
function project(files) {
  const folder = scratchFile(`project-${projects++}`);
  mkdirSync(folder);
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(folder, "node_modules"));
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code);
  return folder;
}

const node = async (cwd, name, env = {}) =>
  (await promisify(execFile)(process.execPath, [name], { cwd, env })).stdout;
const run = (code, env = {}) => node(project({ "filter.mjs": code }), "filter.mjs", env);

/** The questions to tick, the variant that they lead to, and whether it is given the capacity. */
const ANSWERS = [
  [[], "standard", true],
  [["unknown"], "scalable", false],
  [["be deleted"], "cuckoo", true],
  [["be deleted", "unknown"], "cuckoo", false],
  [["expire"], "windowed", true],
  [["expire", "unknown"], "windowed", false],
];

test("every kind's code makes that filter", async () => {
  const page = await open("?view=size&capacity=250k&rate=0.07%25");
  for (const variant of VARIANTS) {
    const code = await copy(page.getByRole("region", { name: `${variant} plan` }), "the");
    const printed = await run(`${code}\nconsole.log(filter.variant, filter.errorRate);`);
    expect(printed).toBe(`true\n${variant} 0.0007\n`);
  }
});

test("the answers lead to one filter, and to code that makes it", async () => {
  const page = await open("?view=size&capacity=100k");
  const card = region(page, "Recommendation");
  const readme = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
  expect(readme).toContain(await card.locator("pre").first().innerText());
  for (const [questions, variant, told] of ANSWERS) {
    await answer(page, questions);
    await textOf(card.getByRole("heading")).toMatch(new RegExp(`${variant}$`, "i"));
    expect(await page.getByLabel("Variant").inputValue()).toBe(variant);
    const code = await copy(card, "filter.mjs");
    expect(code.includes("capacity: 100_000")).toBe(told);
    expect(await run(`${code}\nconsole.log(filter.variant);`)).toBe(`true\n${variant}\n`);
  }
});

test("the shared filters run on one Redis, each under its own name, and outlive a dropped connection", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const page = await open("?view=size&capacity=100k");
  const card = region(page, "Recommendation");
  const dropAndAsk = `
    const ready = new Promise((resolve) => client.once("ready", resolve));
    const kill = ["CLIENT", "KILL", "ID", String(await client.clientId()), "SKIPME", "no"];
    await client.sendCommand(kill);
    await ready;
    await filter.add("kiwi");
    console.log(filter.variant, await filter.has("kiwi"));`;
  const programs = [];
  for (const [questions] of ANSWERS) {
    await answer(page, ["several processes", ...questions]);
    await textOf(card).toMatch(/needs a running Redis.*tgz redis/s);
    programs.push(await copy(card, "filter.mjs"));
  }
  await page.getByLabel("Keep a key for").selectOption("hour");
  programs.push(await copy(card, "filter.mjs"));

  const names = programs.map((code) => code.match(/const name =\s+(.*)/)[1]);
  expect(new Set(names).size).toBe(programs.length);
  const env = { REDIS_URL: `redis://127.0.0.1:${redis.port}` };
  const printed = await Promise.all(
    programs.map((code) => run(code.replace("await filter.close();", `${dropAndAsk}\n$&`), env)),
  );
  const variants = [...ANSWERS.map(([, variant]) => variant), "windowed"];
  expect(printed).toEqual(variants.map((variant) => `true\n${variant} true\n`));
});

test("a PostgreSQL table is followed, in the memory that the page gives", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const page = await open("?view=size&capacity=20k&rate=0.1%25&shared=yes");
  const card = region(page, "Recommendation");
  await answer(page, ["PostgreSQL"]);
  await textOf(card).toMatch(/needs PostgreSQL.*tgz pg/s);
  const fill = `await pool.query("insert into fruit select generate_series(1, 20000); analyze fruit");`;
  const measure = "console.log(filter.stats().available, filter.stats().byteLength);";
  const env = { DATABASE_URL: postgres.url };
  await run((await copy(card, "setup.mjs")).replace("await pool.end", `${fill}\n$&`), env);
  const code = await copy(card, "filter.mjs");
  const printed = await run(code.replace("await filter.close", `${measure}\n$&`), env);
  const [found, available, bytes] = printed.split(/\s/);
  expect([found, available]).toEqual(["true", "true"]);
  expect(await fact(card, "Memory").innerText()).toBe(prettyBytes(Number(bytes)));
});

test.each([
  ["/reader", "no"],
  ["/remote", "yes"],
])("a fixed list is built, saved, and read in a page by %s", async (entry, seekable) => {
  const page = await open(`?view=size&fixed=yes&seekable=${seekable}`);
  const card = region(page, "Recommendation");
  await textOf(card).toContain(`@maybeset/static${entry}`);
  const root = project({
    "build.mjs": await copy(card, "build.mjs"),
    "index.html": await copy(card, "index.html"),
  });
  await node(root, "build.mjs");
  const cacheDir = join(root, ".vite");
  const server = await createServer({ root, cacheDir, logLevel: "error", server: { port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const reader = await openElsewhere(server.resolvedUrls.local[0]);
  await textOf(reader.locator("body")).toBe("true");
});
