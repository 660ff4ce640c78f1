import axe from "axe-core";
import { expect, test } from "vitest";
import { buildAndDownload, field, open, press, region, tab, textOf } from "./browser.js";
import { scratchFile } from "./site.js";

async function audit(page) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate("axe.run()");
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
  expect(
    violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary + node.html)),
  ).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

test.each([
  ["light", 1280],
  ["dark", 320],
])("every part passes axe and fits the screen: %s, %i pixels wide", async (scheme, width) => {
  const page = await open("?view=compare&shape=ids&count=20&rate=20%25&workload=deletes", {
    colorScheme: scheme,
    viewport: { width, height: 800 },
  });
  await tab(page, "Explore");
  await press(page, "Why can’t it delete?");
  await audit(page);
  await field(page, "Key").fill(`\u200b${"w".repeat(500)}`);
  await press(page, "Add");
  await press(page, "Add 180 keys");
  await press(page, "Find a false positive");
  await audit(page);

  await tab(page, "Compare");
  await page.getByText("Done.").waitFor();
  await page.getByRole("application").first().click();
  await audit(page);
  await page.getByText("From a file").click();
  await page.getByLabel("File of keys").setInputFiles(scratchFile(`${"w".repeat(200)}.txt`, "one"));
  await page.locator(".preview .key").waitFor();
  await audit(page);

  await tab(page, "Size");
  await page
    .getByLabel("Filter file")
    .setInputFiles(scratchFile("built.bloom", await buildAndDownload(page)));
  await field(page, "Keys to look up").fill("mango");
  await audit(page);
  await field(page, "Capacity").fill("many");
  await audit(page);

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const before = await background();
  await press(page, `Switch to the ${scheme === "dark" ? "light" : "dark"} theme`);
  expect(await background()).not.toBe(before);
});

test("it works by keyboard alone", async () => {
  const page = await open("?view=compare&source=pasted&rate=20%25&workload=deletes");
  await tab(page, "Explore");
  const { keyboard } = page;
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 60; presses++) {
      await keyboard.press(key);
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`the keyboard never reached ${target}`);
  };
  const button = (name) => page.getByRole("button", { name, exact: true });
  const verdict = () => textOf(region(page, "Standard filter").locator("strong"));

  await tabTo(field(page, "Key"));
  await keyboard.type("durian\n");
  await verdict().toBe("Certainly absent");
  await tabTo(button("Add"));
  await keyboard.press("Enter");
  await verdict().toBe("Probably present");
  await tabTo(button("Find a false positive"));
  await keyboard.press("Space");
  await verdict().toBe("A false positive");

  await tabTo(page.getByRole("tab", { name: "Explore" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await tabTo(field(page, "Keys, one a line"));
  await keyboard.type("one\ntwo");
  await tabTo(button("Measure"));
  await keyboard.press("Enter");
  await page.getByRole("table").waitFor();

  await tabTo(page.getByRole("tab", { name: "Compare" }), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await tabTo(button("Build and download"));
  const [download] = await Promise.all([page.waitForEvent("download"), keyboard.press("Enter")]);
  const choosing = page.waitForEvent("filechooser");
  await tabTo(page.getByLabel("Filter file"));
  await keyboard.press("Space");
  await (await choosing).setFiles(await download.path());
  await tabTo(field(page, "Keys to look up"));
  await keyboard.type("papaya");
  await textOf(region(page, "Open a filter")).toContain("Probably present");
});
