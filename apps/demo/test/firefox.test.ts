// The main path of each screen, and a second try after a failed download, in the system's Firefox, through WebDriver BiDi.

import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { programPath } from "@maybeset/servers/programs";
import { BloomFilter } from "@maybeset/standard";
import { VARIANTS } from "@maybeset/variants";
import { launch } from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { home, numbered, scratchFile } from "./site.js";

const browser = await launch({
  browser: "firefox",
  executablePath: programPath("firefox"),
  timeout: 120_000,
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": scratchFile("") },
});
afterAll(() => browser.close());

const eventually = (read) => expect.poll(read, { timeout: 90_000 });

async function open(query) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(home + query);
  return {
    page,
    errors,
    press: (name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click(),
    choose: async (label, path) =>
      (await page.waitForSelector(`[aria-label="${label}"]`)).uploadFile(path),
    texts: (selector) =>
      eventually(() => page.$$eval(selector, (all) => all.map((one) => one.textContent))),
  };
}

test("Explore checks, adds and deletes a key", async () => {
  const { page, press, texts } = await open("");
  const verdicts = () => texts(".filter .verdict strong");
  await page.locator('[aria-label="Key"]').fill("durian");
  await verdicts().toEqual(Array(3).fill("Certainly absent"));
  await press("Add");
  await verdicts().toEqual(Array(3).fill("Probably present"));
  await press("Delete");
  await verdicts().toEqual([
    "Still reported present",
    "Certainly absent",
    "Still reported present",
  ]);
});

test("Compare measures every kind on a file, and draws its charts", async () => {
  const { page, press, choose, texts } = await open("?view=compare&source=file&rate=20%25");
  await choose("File of keys", scratchFile("some.txt", numbered(2000).join("\r\n")));
  await press("Measure");
  await texts(".run [role=status]").toEqual(["Done."]);
  await texts("#results").toEqual(["2,000 distinct keys from some.txt"]);
  await texts("tbody td:last-child b").toEqual(Array(VARIANTS.length + 1).fill("0"));
  await page.waitForSelector(".recharts-line-curve");
});

test("Size plans a filter, builds it from a column, and opens it", async () => {
  const { page, press, choose, texts } = await open("?view=size&from=file&capacity=100&rate=1e-6");
  await texts(".thirds .plan").toHaveLength(VARIANTS.length);
  await choose("File of keys", scratchFile("users.csv", "id,name\n1,ann\n2,bob\n"));
  await (await page.waitForSelector("select:has([value=whole])")).select("1");
  await press("Build and download");
  const saved = scratchFile("users.bloom");
  const options = { capacity: 100, errorRate: 1e-6, source: { kind: "columns", names: ["name"] } };
  const expected = BloomFilter.from(["ann", "bob"], options).toBytes();
  await eventually(() => existsSync(saved) && readFileSync(saved).equals(expected)).toBe(true);

  await choose("Filter file", saved);
  await page.locator(".open textarea").fill("bob\nname");
  await texts(".open .verdict strong").toEqual(["Probably present", "Certainly absent"]);
});

test("a view that failed to load opens at the second try, with all that it needs", async () => {
  const { page, errors, press, choose, texts } = await open("");
  await page.setOfflineMode(true);
  await press("Size");
  await texts("[role=alert] h1").toEqual(["This part did not load"]);
  await page.setOfflineMode(false);
  await press("Try again");
  await texts(".thirds .plan").toHaveLength(VARIANTS.length);
  expect(errors.splice(0).length).toBeGreaterThan(0);

  await page.setOfflineMode(true);
  await page.locator("::-p-text(From a file)").click();
  await choose(
    "File of keys",
    scratchFile("wide.gz", gzipSync(Buffer.from("\ufeffone", "utf16le"))),
  );
  await texts(".preview .key").toEqual(["one"]);
});
