import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { startRedis } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { VARIANTS } from "@maybeset/variants";
import prettyBytes from "pretty-bytes";
import { expect, onTestFinished, test } from "vitest";
import {
  buildAndDownload,
  eventually,
  fact,
  field,
  messageAt,
  open,
  press,
  region,
  textOf,
} from "./browser.js";
import { maybeset, numbered } from "./site.js";

const plan = (page, variant) => page.getByRole("region", { name: `${variant} plan` });
const outcome = (page) => textOf(page.locator(".outcome"));
const settingsOf = (page) => eventually(() => Object.fromEntries(new URL(page.url()).searchParams));

/** Copies the code in a card, and returns what it prints, with `more` after it. */
async function run(card, more = "", env = {}) {
  await card.getByRole("button", { name: /^Cop.* code$/ }).click();
  await card.getByRole("button", { name: "Copied" }).waitFor();
  const code = await card.page().evaluate(() => navigator.clipboard.readText());
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "-e", `${code}\n${more}`],
    {
      cwd: import.meta.dirname,
      env,
    },
  );
  return stdout;
}

test("every kind's figures are those of maybeset plan", async () => {
  const page = await open("?view=size");
  for (const [capacity, rate] of [
    ["100M", "1%"],
    ["2.5B", "1%"],
    ["777", "1e-9"],
  ]) {
    await field(page, "Capacity").fill(capacity);
    await field(page, "Error rate").fill(rate);
    const { variants } = JSON.parse(
      maybeset(["plan", "--capacity", capacity, "--error-rate", rate, "--json"]).stdout,
    );
    expect(variants.map(({ variant }) => variant)).toEqual(VARIANTS);
    for (const { variant, byteLength, hashes, fits } of variants) {
      const card = plan(page, variant);
      await textOf(fact(card, "Memory")).toBe(prettyBytes(byteLength));
      expect(await fact(card, "Hashes").allInnerTexts()).toEqual(hashes ? [`${hashes}`] : []);
      expect(await card.locator("pre").count()).toBe(Number(fits));
    }
  }
});

test("every kind's copied code runs, and makes that filter", async () => {
  const page = await open("?view=size&capacity=250k&rate=0.07%25");
  for (const variant of VARIANTS) {
    const printed = await run(
      plan(page, variant),
      "console.log(filter.variant, filter.errorRate);",
    );
    expect(printed).toBe(`true\n${variant} 0.0007\n`);
  }
});

test("the answers lead to one filter, whose code runs", async () => {
  const page = await open("?view=size&capacity=100k");
  const card = region(page, "Recommendation");
  const heading = () => textOf(card.getByRole("heading"));
  const readme = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
  expect(readme).toContain(await card.locator("pre").first().innerText());
  for (const [questions, variant, capacity] of [
    [[], "standard", 100_000],
    [["fixed list"], "static"],
    [["be deleted"], "cuckoo", 100_000],
    [["be deleted", "unknown"], "cuckoo"],
    [["expire"], "windowed", 100_000],
  ]) {
    for (const question of questions) await page.getByLabel(question).check();
    await heading().toMatch(new RegExp(`${variant}$`, "i"));
    expect(await page.getByLabel("Variant").inputValue()).toBe(variant);
    expect((await card.innerText()).includes("capacity: 100_000")).toBe(capacity !== undefined);
    expect(await run(card, "console.log(filter.variant);")).toBe(`true\n${variant}\n`);
    for (const question of questions) await page.getByLabel(question).uncheck();
  }
  await page.getByLabel("expire").check();
  await page.getByLabel("be deleted").check();
  await heading().toBe("No filter fits");
});

test("the code for a shared filter runs against Redis", async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const page = await open("?view=size&shared=yes&deletes=yes");
  const card = region(page, "Recommendation");
  const runShared = () => run(card, "", { REDIS_URL: `redis://127.0.0.1:${redis.port}` });
  await textOf(card).toMatch(/tgz redis.*CuckooFilter/s);
  expect(await runShared()).toBe("true\n");
  expect(await redis.call("DBSIZE")).toBeGreaterThan(0);

  await redis.call("FLUSHALL");
  await page.getByLabel("be deleted").uncheck();
  await page.getByLabel("expire").check();
  await textOf(card).toContain("WindowedFilter");
  expect(await runShared()).toBe("true\n");
});

test("a browser that forbids copying is named as the cause", async () => {
  const page = await open("?view=size", { permissions: [] });
  await page.evaluate(() =>
    Object.defineProperty(navigator.clipboard, "writeText", {
      value: () => Promise.reject(new Error()),
    }),
  );
  await plan(page, "standard").getByRole("button", { name: "Copy" }).click();
  await textOf(page.getByRole("alert")).toContain("keeps the page from copying");
});

test("the chart falls to the chosen number of hashes, then rises, on an axis of one notation", async () => {
  const page = await open("?view=size");
  const chart = region(page, "More hashes are not always better");
  await chart.getByText("Chosen: 6").waitFor();
  const path = await chart.locator(".recharts-line-curve").getAttribute("d");
  const depths = [...path.matchAll(/,([\d.]+)/g)].map(([, y]) => Number(y));
  expect(depths).toHaveLength(24);
  expect(depths.indexOf(Math.max(...depths)) + 1).toBe(6);

  await field(page, "Error rate").fill("1e-12");
  const ticks = page.locator(".recharts-yAxis-tick-labels text");
  await eventually(async () => (await ticks.allTextContents()).join(" ")).toMatch(
    /^(1e-\d+ ?){3,}$/,
  );
  await field(page, "Error rate").fill("1%");
  await eventually(async () => (await ticks.allTextContents()).join(" ")).toMatch(
    /^([\d.]+% ?){3,}$/,
  );
});

test("finished settings live in the URL, and the back button returns to the last view", async () => {
  const page = await open();
  await page.getByRole("tab", { name: "Size" }).click();
  await page.waitForURL(/view=size/);
  await page.getByRole("tab", { name: "Size" }).click();
  await field(page, "Capacity").fill("");
  await field(page, "Capacity").pressSequentially("20B", { delay: 100 });
  await page.getByLabel("Will keys be deleted?").check();
  await settingsOf(page).toEqual({ view: "size", deletes: "yes" });
  await page.getByLabel("Will keys be deleted?").uncheck();
  await field(page, "Capacity").fill("");
  await field(page, "Capacity").pressSequentially("12,500");
  await page.getByLabel("Variant").selectOption("counting");
  await field(page, "Keys, one a line").fill("secret");
  await field(page, "Error rate").fill("secret");
  await settingsOf(page).toEqual({
    view: "size",
    capacity: "12,500",
    variant: "counting",
  });
  await page.reload();
  await textOf(plan(page, "Standard")).toContain("capacity: 12_500");
  expect(await page.getByLabel("Variant").inputValue()).toBe("counting");
  expect(await field(page, "Keys, one a line").inputValue()).not.toContain("secret");
  await page.goBack();
  await region(page, "Standard filter").waitFor();
});

test("a bad number gets a message beside its field", async () => {
  const page = await open("?view=size");
  const bad = {
    Capacity: ["", "0", "-1", "1.5", "1.000", "1,5", "100%", "0x10", "NaN", "1e12", "1e999"],
    "Error rate": ["", "0", "1", "51%", "1e-13", "0,01", "<b>"],
  };
  for (const [name, texts] of Object.entries(bad)) {
    for (const text of texts) {
      await field(page, name).fill(text);
      await messageAt(field(page, name)).toMatch(/^Enter a|goes up to/);
      await field(page, name).fill(name === "Capacity" ? "1.5M" : "50%");
      await messageAt(field(page, name)).toBe("");
    }
  }
  await field(page, "Error rate").fill("0,01");
  await messageAt(field(page, "Error rate")).toContain("in place of the comma: 0.01");
});

test("the extremes are planned, but a size past what a tab can hold is not built", async () => {
  const page = await open("?view=size&capacity=1&rate=1e-12");
  await textOf(plan(page, "Standard")).toContain("errorRate: 1e-12");
  await field(page, "Capacity").fill("10B");
  await textOf(plan(page, "Standard")).toContain("Past this filter’s limit");
  await textOf(region(page, "Recommendation")).toContain("Scalable");
  await press(page, "Build and download");
  await outcome(page).toContain("past its limit");
  await field(page, "Capacity").fill("100M");
  await press(page, "Build and download");
  await outcome(page).toContain("that a tab can hold");

  await page.getByLabel("Variant").selectOption("standard");
  await field(page, "Capacity").fill("3");
  await outcome(page).toContain("Nothing is built");
  await press(page, "Build and download");
  await outcome(page).toContain("There are 4 distinct keys");
});

test("a paste replaces the example, and a build's outcome lasts only as long as its settings", async () => {
  const page = await open("?view=size&rate=1e-9");
  const panel = region(page, "Build a filter");
  const urls = numbered(300, "https://example.com/");
  await textOf(panel.locator(".preview")).toContain("the example");
  await page.evaluate((text) => navigator.clipboard.writeText(text), urls.join("\n"));
  await field(page, "Keys, one a line").click();
  await page.keyboard.press("ControlOrMeta+v");
  await eventually(() => panel.locator(".preview .key").allInnerTexts()).toEqual(urls.slice(0, 4));
  const filter = BloomFilter.fromBytes(await buildAndDownload(page));
  expect([...urls, "mango"].filter((key) => filter.has(key))).toEqual(urls);
  await outcome(page).toContain("from 300 keys of pasted text");
  await field(page, "Error rate").fill("1%");
  await outcome(page).toContain("Nothing is built");

  // A worker that never arrives makes a build that never ends.
  await page.context().route("**/assets/worker-*.js", () => {});
  await press(page, "Build and download");
  await outcome(page).toBe("Building…");
  await press(panel, "Cancel");
  await outcome(page).toBe("Cancelled.");
});
