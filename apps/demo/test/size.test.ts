import { BloomFilter } from "@maybeset/standard";
import { VARIANTS } from "@maybeset/variants";
import prettyBytes from "pretty-bytes";
import { expect, test } from "vitest";
import {
  answer,
  buildAndDownload,
  eventually,
  fact,
  field,
  messageAt,
  open,
  paste,
  press,
  region,
  textOf,
} from "./browser.js";
import { maybeset, numbered } from "./site.js";

const plan = (page, variant) => page.getByRole("region", { name: `${variant} plan` });
const outcome = (page) => textOf(page.locator(".outcome"));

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

test("for every set of answers, the recommendation agrees with its card and with maybeset plan", async () => {
  const page = await open("?view=size&capacity=100M");
  const { variants } = JSON.parse(
    maybeset(["plan", "--capacity", "100M", "--error-rate", "1%", "--json"]).stdout,
  );
  const card = region(page, "Recommendation");
  const asked = ["be deleted", "unknown", "expire", "several processes"];
  const sets = Array.from({ length: 2 ** asked.length }, (_, bits) =>
    asked.filter((_, place) => bits & (1 << place)),
  );
  for (const questions of [...sets, ["fixed list"], ["fixed list", "too large"]]) {
    await answer(page, questions);
    const heading = await card.getByRole("heading").textContent();
    const isPossible = !(questions.includes("be deleted") && questions.includes("expire"));
    expect(heading.startsWith("Recommended"), `${questions}`).toBe(isPossible);
    if (!isPossible) continue;
    const { variant, byteLength } = variants.find((one) =>
      heading.toLowerCase().endsWith(one.variant),
    );
    const memory = await card.locator("dd").first().innerText();
    const text = await card.innerText();
    if (questions.includes("too large")) {
      expect(text).toContain(`If it is not seekable, it takes ${prettyBytes(byteLength)}`);
    } else if (text.includes("With no capacity")) {
      expect(text).toContain(`With no capacity it takes ${prettyBytes(byteLength)}`);
      expect(await plan(page, variant).innerText()).toContain(
        `Told the capacity, it takes ${memory}`,
      );
    } else {
      expect(memory, `${questions}`).toBe(prettyBytes(byteLength));
      expect(await fact(plan(page, variant), "Memory").innerText()).toBe(memory);
    }
  }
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
  await paste(field(page, "Keys, one a line"), urls.join("\n"));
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

test("a pasted list never joins a key that is in the box", async () => {
  const page = await open("?view=size&capacity=10k&rate=1e-9");
  const box = field(page, "Keys, one a line");
  await box.fill("typed");
  await box.press("ArrowLeft");
  await paste(box, "one\r\ntwo");
  await page.keyboard.type("last");
  expect(await box.inputValue()).toBe("typed\none\ntwo\nlast");

  const [many, long, undone] = [numbered(2000), "x".repeat(10_000), "y".repeat(10_000)];
  for (const text of [many.join("\n"), long, undone]) await paste(box, text);
  await press(page, "Undo the paste");
  expect(await box.inputValue()).toBe("typed\none\ntwo\nlast");
  const keys = ["typed", "one", "two", "last", ...many, long];
  const expected = BloomFilter.from(keys, { capacity: 10_000, errorRate: 1e-9 }).toBytes();
  expect((await buildAndDownload(page)).equals(expected)).toBe(true);
});
