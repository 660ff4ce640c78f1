import { positionsOf } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import {
  eventually,
  fact,
  field,
  open,
  paste,
  press,
  region,
  reloadAsks,
  textOf,
} from "./browser.js";

const SIZING = { capacity: 30, errorRate: 0.01 };
const { layout } = new BloomFilter(SIZING);

const card = (page, variant) => region(page, `${variant} filter`);
const note = (page) => textOf(page.getByRole("status"));
const verdicts = (page) =>
  eventually(() => page.locator(".filter .verdict strong").allInnerTexts());
const shelf = (page) => page.locator(".shelf button").allInnerTexts();
const thrice = (words) => [words, words, words];
const ascending = (positions) => [...new Set(positions)].sort((a, b) => a - b);

/** A block is drawn as 32 columns of cells, 12 units apart. */
const positionAt = (x, y) => 32 * Math.floor(y / 12) + Math.floor(x / 12);
const positionsIn = (text) =>
  ascending(
    [...text.matchAll(/(?:M|translate\()(\d+) (\d+)/g)].map(([, x, y]) => positionAt(x, y)),
  );
const drawnBits = async (scope) => positionsIn(await scope.locator("path.set").getAttribute("d"));
const litBits = async (scope) =>
  positionsIn(
    await scope
      .locator("g:has(> .probe)")
      .evaluateAll((probes) => probes.map((probe) => probe.getAttribute("transform")).join()),
  );

test("the first screen explains itself, and draws the real cells of an example", async () => {
  const page = await open();
  await textOf(page.locator(".explainer")).toMatch(/never stores the keys.*false positive/s);
  await verdicts(page).toEqual(thrice("Probably present"));
  const grid = await card(page, "Scalable").getByRole("img").boundingBox();
  expect(grid.y + grid.height).toBeLessThan(700);

  const keys = await shelf(page);
  expect(keys).toHaveLength(24);
  await note(page).toContain("24 example keys");
  const probes = keys.flatMap((key) => positionsOf(key, layout));
  expect(await drawnBits(card(page, "Standard"))).toEqual(ascending(probes));
  expect(await litBits(card(page, "Standard"))).toEqual(
    ascending(positionsOf("ripe peach", layout)),
  );
  expect(await card(page, "Counting").locator(".cells > text").allTextContents()).toEqual(
    ascending(probes).map((position) => `${probes.filter((one) => one === position).length}`),
  );
});

test("a key is checked, added and deleted", async () => {
  const page = await open();
  const before = await drawnBits(card(page, "Standard"));
  await field(page, "Key").fill("榴莲 durian");
  await press(page, "Check");
  await verdicts(page).toEqual(thrice("Certainly absent"));
  const positions = ascending(positionsOf("榴莲 durian", layout));
  expect(await litBits(card(page, "Standard"))).toEqual(positions);

  await press(page, "Add");
  await verdicts(page).toEqual(thrice("Probably present"));
  expect(await drawnBits(card(page, "Standard"))).toEqual(ascending([...before, ...positions]));

  await press(page, "Add");
  await press(page, "Add");
  await press(page, "Delete");
  await note(page).toContain("added 3 times and deleted once");
  await press(page, "Delete");
  await note(page).toContain("added 3 times and deleted 2 times");
  await verdicts(page).toEqual(thrice("Probably present"));
  await press(page, "Delete");
  await verdicts(page).toEqual([
    "Still reported present",
    "Certainly absent",
    "Still reported present",
  ]);
  expect(await drawnBits(card(page, "Counting"))).toEqual(before);
  await press(page, "Delete");
  await note(page).toContain("nothing to delete");

  await field(page, "Key").fill("");
  await press(page, "Add");
  await verdicts(page).toEqual(thrice("Waiting for a key"));
  expect(await shelf(page)).toHaveLength(24);
  expect(page.url()).not.toContain("?");
});

test("one click finds a false positive and the keys that caused it", async () => {
  const page = await open();
  const keys = await shelf(page);
  const found = new Set();
  for (let click = 1; click <= 3; click++) {
    await press(page, "Find a false positive");
    const verdict = card(page, "Standard").locator(".verdict");
    await textOf(verdict).toContain("A false positive");
    const [key, ...culprits] = await verdict.locator(".key").allInnerTexts();
    expect(found.add(key).size).toBe(click);
    expect(keys).not.toContain(key);
    expect(keys).toEqual(expect.arrayContaining(culprits));
    expect(BloomFilter.from(culprits, SIZING).has(key)).toBe(true);
  }
  const counters = await card(page, "Counting").locator(".cells").innerHTML();
  await press(page, "Delete");
  await note(page).toContain("left alone");
  expect(await card(page, "Counting").locator(".cells").innerHTML()).toBe(counters);
});

test("one click shows that clearing a key's bits loses another, which counters keep", async () => {
  const page = await open();
  const before = await drawnBits(card(page, "Standard"));
  await press(page, "Why can’t it delete?");
  await verdicts(page).toEqual([
    "Lost: wrongly reported absent",
    "Probably present",
    "Probably present",
  ]);
  const [cleared, victim] = await page.getByRole("status").locator(".key").allInnerTexts();
  const gone = positionsOf(cleared, layout);
  expect(positionsOf(victim, layout).some((position) => gone.includes(position))).toBe(true);
  expect(await drawnBits(card(page, "Standard"))).toEqual(
    before.filter((bit) => !gone.includes(bit)),
  );

  await press(page, "Check");
  await verdicts(page).toEqual(thrice("Probably present"));
  expect(await drawnBits(card(page, "Standard"))).toEqual(before);
});

test("one click grows the scalable filter while the others clog", async () => {
  const page = await open("", { reducedMotion: "no-preference" });
  await press(page, "Add 180 keys");
  await note(page).toMatch(/^204 keys.*grown to 3 layers/);
  const rateOf = async (variant) =>
    Number.parseFloat(await fact(card(page, variant), "Error rate now").innerText());
  expect(await rateOf("Standard")).toBeGreaterThan(25);
  expect(await rateOf("Counting")).toBeGreaterThan(25);
  expect(await rateOf("Scalable")).toBeLessThan(1);
  expect(await card(page, "Scalable").getByRole("img").count()).toBe(3);
  await verdicts(page).toEqual(thrice("Probably present"));
});

test("the drawing says when it is full, and can be emptied", async () => {
  const page = await open();
  await press(page, "Delete");
  for (const text of [
    "203 keys, besides 1 deleted",
    "383 keys",
    "Only 66 of the 180 fit",
    "450 keys at most, deleted ones included",
  ]) {
    await press(page, "Add 180 keys");
    await note(page).toContain(text);
  }
  await press(page, "Empty the filters");
  await eventually(() => shelf(page)).toEqual([]);
  expect(await drawnBits(card(page, "Standard"))).toEqual([]);
});

async function add(page, ...keys) {
  for (const key of keys) {
    await field(page, "Key").fill(key);
    await press(page, "Add");
  }
}

test("the user's keys stand apart from the example, and a reload asks before it drops them", async () => {
  const page = await open();
  await add(page, "apple", "banana");
  await field(page, "Key").fill("orange");
  await verdicts(page).toEqual(thrice("Certainly absent"));
  await field(page, "Key").press("Enter");
  await note(page).toMatch(/^Checked: all three say no/);
  expect(await region(page, "Your keys").locator(".key").allInnerTexts()).toEqual([
    "apple",
    "banana",
  ]);
  expect(await region(page, "Example keys").locator(".key").count()).toBe(24);

  await reloadAsks(page);
});

test("typing in the middle of a flood finishes it", async () => {
  const page = await open("", { reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e6);
  await press(page, "Add 180 keys");
  await page.getByRole("heading", { name: "24 keys in the set" }).waitFor();
  await field(page, "Key").pressSequentially("x");
  await page.getByRole("heading", { name: "204 keys in the set" }).waitFor();
});

test("a deleted key that still passes is called a false positive", async () => {
  const page = await open();
  await press(page, "Find a false positive");
  await press(page, "Add");
  await press(page, "Delete");
  await note(page).toContain("still says yes");
  await textOf(card(page, "Counting").locator("strong")).toBe("A false positive");
});

test("keys are told apart: long ones, emoji, spaces, and two lines in one paste", async () => {
  const page = await open();
  await press(page, "Empty the filters");
  const [long, family] = ["x".repeat(100), "👨‍👩‍👧"];
  await add(page, `${long}1`, `${long}2`, `${long}3${long}`, `${long}4${long}`);
  await add(page, `a${family.repeat(99)}`, "  spaced ");
  const shown = await shelf(page);
  expect(new Set(shown).size).toBe(6);
  expect(shown[4]).toContain(`a${family.repeat(23)}…${family.repeat(24)} `);
  expect(await page.locator(".shelf .spaces").allTextContents()).toEqual(["  ", " "]);

  await paste(field(page, "Key"), "one\ntwo\n");
  await note(page).toContain("one key at a time");
  expect(await field(page, "Key").inputValue()).toBe("  spaced ");
});

test("on a phone, the answers are on the first screen", async () => {
  const page = await open("", { viewport: { width: 375, height: 667 } });
  await field(page, "Key").fill("durian");
  const answers = page.getByRole("list", { name: "Answers" });
  await eventually(() => answers.locator("strong").allInnerTexts()).toEqual(
    thrice("Certainly absent"),
  );
  const { y, height } = await answers.boundingBox();
  expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(667);
});

test("a key that looks like markup stays text", async () => {
  const page = await open();
  const key = "<img src=x onerror=alert(1)>";
  await field(page, "Key").fill(key);
  await press(page, "Add");
  await note(page).toContain(key);
  expect(await shelf(page)).toContain(key);
  expect(await page.locator("main img").count()).toBe(0);
});

test("on a phone the buttons stay put, and emptying can be undone", async () => {
  const page = await open("", { viewport: { width: 320, height: 900 } });
  const buttons = () =>
    page
      .locator(".controls button")
      .evaluateAll((all) =>
        all.map((one) => [one.textContent, one.offsetLeft, one.offsetTop, one.offsetWidth]),
      );
  const before = await buttons();
  await add(page, "mine");
  const keys = await shelf(page);
  for (const name of ["Why can’t it delete?", "Find a false positive", "Empty the filters"]) {
    await page.getByRole("button", { name }).dblclick();
    expect(await buttons(), name).toEqual(before);
  }
  expect(await shelf(page)).toEqual([]);
  await reloadAsks(page);
  await page.getByRole("button", { name: "Undo" }).dblclick();
  expect(await shelf(page)).toEqual(keys);

  for (const key of ["second", "third"]) {
    await press(page, "Empty the filters");
    await add(page, key);
  }
  await press(page, "Undo");
  const own = await region(page, "Your keys").locator(".key").allInnerTexts();
  expect(own.sort()).toEqual(["mine", "second", "third"]);
});

test("with two keys, each lesson adds the examples that it needs", async () => {
  const page = await open();
  for (const [lesson, verdict] of [
    ["Find a false positive", "A false positive"],
    ["Why can’t it delete?", "Lost: wrongly reported absent"],
  ]) {
    await press(page, "Empty the filters");
    await add(page, "one", "two");
    await press(page, lesson);
    await note(page).toContain("the page added 24 example keys");
    await textOf(card(page, "Standard").locator("strong")).toBe(verdict);
  }
});

test("a key that only looks like another is shown with what sets it apart", async () => {
  const page = await open();
  await add(page, "café");
  for (const [key, shown] of [
    ["cafe\u0301", "cafe\u0301U+0301"],
    ["ca\u200bfé", "caU+200Bfé"],
    ["café\u00a0", "caféU+00A0"],
  ]) {
    await field(page, "Key").fill(key);
    await note(page).toContain(`${shown} was never added. It looks like café`);
  }
});
