import { execFileSync } from "node:child_process";
import { CountingBloomFilter } from "@maybeset/counting";
import { ScalableBloomFilter } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import prettyBytes from "pretty-bytes";
import { expect, test } from "vitest";
import { eventually, fact, field, messageAt, open, press, region, textOf } from "./browser.js";

const plan = (page, variant) => region(page, `${variant} plan`);
const outcome = (page) => textOf(page.locator(".outcome"));

test("each variant's figures are the real filter's, and its copied code makes that filter", async () => {
  const page = await open("?view=size");
  await field(page, "Capacity").fill("250k");
  await field(page, "Error rate").fill("0.07%");
  const sizing = { capacity: 250_000, errorRate: 0.0007 };
  for (const [variant, filter] of Object.entries({
    Standard: new BloomFilter(sizing),
    Counting: new CountingBloomFilter(sizing),
    Scalable: new ScalableBloomFilter(sizing),
  })) {
    const card = plan(page, variant);
    await textOf(fact(card, "Memory")).toBe(prettyBytes(filter.byteLength));
    await textOf(fact(card, "Probes per key")).toBe(
      `${filter.hashes ?? filter.layers[0].layout.hashes}`,
    );

    await card.getByRole("button", { name: "Copy" }).click();
    await card.getByRole("button", { name: "Copied" }).waitFor();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: import.meta.dirname,
      input: `${code}\nprocess.stdout.write([filter.byteLength, filter.errorRate].join());`,
    });
    expect(`${printed}`).toBe(`${filter.byteLength},0.0007`);
  }
});

test("the chart falls to the chosen number of hashes, then rises", async () => {
  const page = await open("?view=size");
  const chart = region(page, "More hashes are not always better");
  await chart.getByText("Chosen: 6").waitFor();
  const path = await chart.locator(".recharts-line-curve").getAttribute("d");
  const depths = [...path.matchAll(/,([\d.]+)/g)].map(([, y]) => Number(y));
  expect(depths).toHaveLength(24);
  expect(depths.indexOf(Math.max(...depths)) + 1).toBe(6);
});

test("settings live in the URL, and the back button returns to the last view", async () => {
  const page = await open();
  await page.getByRole("tab", { name: "Size" }).click();
  await page.waitForURL(/view=size/);
  await field(page, "Capacity").pressSequentially("x");
  await field(page, "Capacity").fill("");
  await field(page, "Capacity").pressSequentially("12,500");
  await page.getByLabel("Variant").selectOption("counting");
  await field(page, "Keys, one a line").fill("secret");
  await field(page, "Error rate").fill("secret");
  await eventually(() => Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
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
});

test("the extremes are planned, but a size past what a tab can hold is not built", async () => {
  const page = await open("?view=size&capacity=1&rate=1e-12");
  await textOf(plan(page, "Standard")).toContain("errorRate: 1e-12");
  await field(page, "Capacity").fill("10B");
  await textOf(plan(page, "Standard")).toContain("Past the limit of 4 GiB");
  await textOf(plan(page, "Scalable")).toContain("starts small");
  await page.getByLabel("Variant").selectOption("scalable");
  await press(page, "Build and download");
  await outcome(page).toContain("that a tab can hold");

  await page.getByLabel("Variant").selectOption("standard");
  await field(page, "Capacity").fill("3");
  await outcome(page).toContain("Nothing is built");
  await press(page, "Build and download");
  await outcome(page).toContain("There are 4 distinct keys");
});
