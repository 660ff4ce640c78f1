import { expect, test } from "vitest";
import { dropFile, eventually, field, messageAt, open, press, region, textOf } from "./browser.js";
import { numbered, scratchFile } from "./site.js";

const status = (page) => textOf(page.locator(".run").getByRole("status"));
const heading = (page) => textOf(page.locator("#results"));

/** Memory, error rate, add, lookup and keys lost. */
const figuresOf = (page, name) =>
  page.getByRole("row").filter({ hasText: name }).locator("td b").allInnerTexts();

test("it opens on generated keys, measured beside the predictions", async () => {
  const page = await open("?view=compare&shape=ids&count=20k&rate=2%25");
  await heading(page).toContain("20,000 distinct keys");
  const rates = {};
  for (const name of ["Standard", "Counting", "Scalable", "Set"]) {
    const [memory, rate, add, lookup, lost] = await figuresOf(page, name);
    expect([memory, add, lookup, lost].join()).toMatch(/^(about )?[\d.]+ [kM]B(,[\d,]+ ns){2},0$/);
    rates[name] = Number.parseFloat(rate);
  }
  expect(rates.Standard).toBeGreaterThan(1.8);
  expect(rates.Standard).toBeLessThan(2.2);
  expect(rates.Counting).toBe(rates.Standard);
  expect(rates.Scalable).toBeLessThan(2);
  expect(rates.Set).toBe(0);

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
      const [measured, predicted] = ["measured", "predicted"].map((kind) =>
        Number(text.match(`${name}, ${kind}: ([\\d.]+)`)[1]),
      );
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
  await heading(page).toContain("3 distinct keys");
  await textOf(page.locator("#results + p")).toMatch(/2 keys at 1e-9.*1 repeat left out.*overfull/);
  expect((await figuresOf(page, "Scalable"))[1]).toMatch(/^under /);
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
  await page.getByText("saved.txt").waitFor();
  await press(page, "Measure");
  await heading(page).toContain("500 distinct keys");
});

test("while a million pasted keys are measured, the page works, shows progress and cancels", async () => {
  const page = await open("?view=compare&source=pasted&rate=1e-6");
  await page.evaluate(() =>
    navigator.clipboard.writeText(Array.from({ length: 1e6 }, (_, i) => `key-${i}`).join("\n")),
  );
  await field(page, "Keys, one a line").press("ControlOrMeta+v");
  await page.getByText("10.9 MB of pasted keys").waitFor();
  await press(page, "Measure");
  await eventually(async () =>
    Number(await page.getByRole("progressbar").getAttribute("aria-valuenow")),
  ).toBeGreaterThan(0);

  await page.getByRole("tab", { name: "Explore" }).click();
  await field(page, "Key").fill("durian");
  await textOf(region(page, "Standard filter")).toContain("Certainly absent");
  await page.getByRole("tab", { name: "Compare" }).click();
  await status(page).toMatch(/filter.*…$/);
  expect(page.workers()).toHaveLength(1);

  await press(page, "Cancel");
  await status(page).toContain("Cancelled");
  await eventually(() => page.workers().length).toBe(0);
});

test("a bad setting in a link, or too many keys, gets a message beside its field", async () => {
  const page = await open("?view=compare&count=1e9&room=-1&rate=5&shape=constructor");
  await messageAt(field(page, "How many")).toContain("up to 2,000,000");
  await messageAt(field(page, "Capacity")).toContain("whole number");
  await messageAt(field(page, "Error rate")).toContain("type 5%");
  await messageAt(page.getByLabel("Kind of key")).toContain("Pick one");
  expect(await page.getByRole("button", { name: "Measure" }).isDisabled()).toBe(true);

  await field(page, "Capacity").fill("");
  await field(page, "Error rate").fill("5%");
  await page.getByText("From a file").click();
  const input = page.getByLabel("File of keys");
  await input.setInputFiles(scratchFile("many.txt", numbered(2_000_001, "").join("\n")));
  await press(page, "Measure");
  await messageAt(input).toContain("More than 2,000,000 distinct keys");
});
