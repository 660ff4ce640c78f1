import { loadKinds, VARIANTS } from "@maybeset/variants";
import { expect, test } from "vitest";
import { dropFile, eventually, field, messageAt, open, press, region, textOf } from "./browser.js";
import { numbered, scratchFile } from "./site.js";

const status = (page) => textOf(page.locator(".run").getByRole("status"));
const heading = (page) => textOf(page.locator("#results"));

const done = (page) => status(page).toBe("Done.");
const rowOf = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: new RegExp(`^${name}`, "i") }) });
const figuresOf = (page, name) => rowOf(page, name).locator("td b").allInnerTexts();
const percentOf = (rate) => (rate === "Too low to measure" ? 0 : Number.parseFloat(rate));

test("it opens on generated keys, with every kind measured beside its predictions", async () => {
  const page = await open("?view=compare&shape=ids&count=13k&rate=2%25");
  await done(page);
  await heading(page).toBe("13,000 distinct keys from generated ids");
  const rates = {};
  for (const name of [...VARIANTS, "set"]) {
    const [memory, rate, , lookup, lost] = await figuresOf(page, name);
    expect([memory, lookup, lost].join(), name).toMatch(/^(about )?[\d.]+ [kM]B,[\d,]+ ns,0$/);
    rates[name] = percentOf(rate);
    expect(rates[name], name).toBeLessThan(2.2);
  }
  expect(rates.standard).toBeGreaterThan(1.8);
  expect(rates.counting).toBe(rates.standard);
  expect(rates.set).toBe(0);
  expect(await rowOf(page, "counting").innerText()).toContain("deletes");
  expect(await page.locator("[data-bad=true]").count()).toBe(0);

  // The largest filter sets the scale of the bars, and not the Set.
  const bars = await page
    .locator("tbody .bar div")
    .evaluateAll((all) => all.map((bar) => bar.style.width));
  expect(bars.slice(0, -1)).toContain("100%");
  expect(await rowOf(page, "set").innerText()).toContain("× the largest filter");
  expect(await rowOf(page, "windowed").innerText()).toMatch(/kB in a steady flow/);

  // The legend has a mark for just those lines that have marks.
  const legend = region(page, "Memory as the load grows").getByRole("listitem");
  const marked = await legend.filter({ has: page.locator("path") }).allInnerTexts();
  expect(marked).toEqual(["Standard", "Counting", "Scalable", "Cuckoo", "Windowed"]);
  expect(await legend.locator("line").count()).toBe(VARIANTS.length + 1);

  for (const title of ["Error rate as the load grows", "Memory as the load grows"]) {
    const chart = region(page, title);
    await chart.getByRole("application").focus();
    const tooltip = chart.locator(".recharts-tooltip-wrapper");
    await eventually(async () => {
      await page.keyboard.press("ArrowRight");
      return tooltip.innerText();
    }).toMatch(/^4× capacity/);
    const text = await tooltip.innerText();
    for (const name of ["Standard", "Counting", "Scalable"]) {
      const [, measured, predicted] = text.match(`${name}: ([\\d.]+).* measured, ([\\d.]+)`);
      expect(Math.abs(measured / predicted - 1)).toBeLessThan(0.2);
    }
  }
});

test("pasted keys are measured, and stay out of the URL", async () => {
  const page = await open("?view=compare&source=pasted");
  const keys = field(page, "Keys, one a line");
  await press(page, "Measure");
  await messageAt(keys).toContain("no keys");

  await keys.fill("secret\n<img src=x onerror=alert(1)>\n\nsecret\nthird");
  await messageAt(keys).toBe("");
  await field(page, "Capacity").fill("2");
  await field(page, "Error rate").fill("1e-9");
  await press(page, "Measure");
  await heading(page).toBe("3 distinct keys from pasted text");
  await textOf(page.locator("#results + p")).toMatch(/2 keys at 1e-9.*1 repeat left out.*overfull/);
  await eventually(async () => (await figuresOf(page, "Scalable"))[1]).toBe("Too low to measure");
  expect(await rowOf(page, "Scalable").innerText()).toMatch(/predicted [\d.]+e-\d+/);
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    view: "compare",
    source: "pasted",
    room: "2",
    rate: "1e-9",
  });
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    "secret",
  );
});

test("a dropped file is measured", async () => {
  const page = await open("?view=compare&source=file&rate=5%25");
  const path = scratchFile("saved.txt", `\ufeff${numbered(500).join("\r\n\r\n")}\r\nkey-0`);
  await dropFile(page.getByLabel("File of keys"), path);
  await page.getByText("From saved.txt").waitFor();
  await press(page, "Measure");
  await heading(page).toBe("500 distinct keys from saved.txt");
});

test("results are marked as old by any change, and a change stops a run", async () => {
  const page = await open("?view=compare&shape=ids&count=30&rate=20%25&workload=time");
  const old = page.getByText("These results are old");
  await done(page);
  const told = page.getByLabel("filters that grow");
  for (const [change, undo] of [
    [() => field(page, "How many").fill("31"), () => field(page, "How many").fill("30")],
    [() => field(page, "Capacity").fill("x"), () => field(page, "Capacity").fill("")],
    [() => field(page, "Error rate").fill("2%"), () => field(page, "Error rate").fill("0.2")],
    [() => told.check(), () => told.uncheck()],
    [
      () => page.getByText("From a file").click(),
      () => page.getByText("Generated", { exact: true }).click(),
    ],
  ]) {
    await change();
    await old.waitFor();
    await status(page).toContain("Not measured yet");
    await undo();
    await done(page);
    expect(await old.count()).toBe(0);
  }

  await field(page, "How many").fill("2M");
  await press(page, "Measure");
  await status(page).toMatch(/…$/);
  await page.getByLabel("Workload").selectOption("deletes");
  await status(page).toContain("Not measured yet");
  await eventually(() => page.workers().length).toBe(0);
});

test("an overfull filter looks wrong, and the charts reach its load and mark it", async () => {
  const page = await open("?view=compare&shape=ids&count=5k&room=500&rate=5%25&told=yes");
  await done(page);
  expect(await rowOf(page, "standard").locator("[data-bad=true]").innerText()).toContain(
    "over the rate asked for",
  );
  expect(await rowOf(page, "scalable").locator("[data-bad=true]").count()).toBe(0);
  expect(await rowOf(page, "cuckoo").innerText()).toMatch(
    /deletes, merges; stops at its capacity.*FilterFullError/s,
  );
  expect(await rowOf(page, "scalable").innerText()).toContain("grows");
  const rates = region(page, "Error rate as the load grows");
  const label = await rates.getByText("Your keys: 10×").boundingBox();
  const tops = await rates
    .locator(".recharts-wrapper path[transform]")
    .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().top));
  expect(Math.min(...tops) - label.y - label.height).toBeGreaterThan(0);
  expect(Math.min(...tops) - label.y - label.height).toBeLessThan(20);
  for (const title of ["Error rate as the load grows", "Memory as the load grows"]) {
    await textOf(region(page, title)).toMatch(/At 12 times capacity.*Your keys: 10×/s);
  }
});

test.each([
  ["deletes", "delete"],
  ["time", "expire"],
])(
  "under the workload %s, old keys leave just the kinds that can %s",
  async (workload, ability) => {
    const page = await open(`?view=compare&shape=ids&count=3k&rate=5%25&workload=${workload}`);
    await done(page);
    for (const { name, can } of await loadKinds()) {
      if (!can.add) {
        expect(await rowOf(page, name).innerText()).toContain("takes no changes");
        continue;
      }
      const [, rate, lingering, lost] = await figuresOf(page, name);
      expect(lost, name).toBe("0");
      if (can[ability]) expect(Number.parseFloat(lingering), name).toBeLessThan(7);
      else expect(lingering, name).toBe("100%");
      expect(percentOf(rate) > 7, name).toBe(!can[ability] && !can.grow);
    }
  },
);

test("old keys that pass in an overfull filter look wrong, though it deleted them", async () => {
  const page = await open("?view=compare&shape=ids&count=1k&room=200&rate=20%25&workload=deletes");
  await done(page);
  const cellOf = (name) => rowOf(page, name).getByRole("cell").nth(2);
  expect(await cellOf("counting").innerText()).toMatch(/^\d\d(\.\d)?%/);
  expect(await cellOf("counting").getAttribute("data-bad")).toBe("true");
  expect(await cellOf("cuckoo").getAttribute("data-bad")).toBe("false");
});

test("while many pasted keys are measured, the page works, shows rows as they finish, and cancels", async () => {
  const page = await open("?view=compare&source=pasted&rate=1e-6");
  await page.evaluate(() =>
    navigator.clipboard.writeText(Array.from({ length: 3e5 }, (_, i) => `key-${i}`).join("\n")),
  );
  await field(page, "Keys, one a line").press("ControlOrMeta+v");
  await page.getByText("3.19 MB of pasted keys").waitFor();
  await press(page, "Measure");
  await eventually(async () =>
    Number(await page.getByRole("progressbar").getAttribute("aria-valuenow")),
  ).toBeGreaterThan(0);

  await page.getByRole("tab", { name: "Explore" }).click();
  await field(page, "Key").fill("durian");
  await textOf(region(page, "Standard filter")).toContain("Certainly absent");
  await page.getByRole("tab", { name: "Compare" }).click();
  await eventually(() => figuresOf(page, "standard")).toHaveLength(5);
  await status(page).toMatch(/filter.*…$/);
  expect(page.workers()).toHaveLength(1);

  await press(page, "Cancel");
  await status(page).toContain("Cancelled");
  expect(await rowOf(page, "set").innerText()).toContain("Not measured");
  await eventually(() => page.workers().length).toBe(0);
});

test("a bad setting in a link gets a message beside its field", async () => {
  const page = await open("?view=compare&count=1e9&room=-1&rate=5&shape=constructor");
  await messageAt(field(page, "How many")).toContain("up to 2,000,000");
  await messageAt(field(page, "Capacity")).toContain("whole number");
  await messageAt(field(page, "Error rate")).toContain("type 5%");
  await messageAt(page.getByLabel("Kind of key")).toContain("Pick one");
  expect(await page.getByRole("button", { name: "Measure" }).isDisabled()).toBe(true);
});
