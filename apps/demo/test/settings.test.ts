import { expect, test } from "vitest";
import { eventually, field, open, region, reloadAsks, tab, textOf } from "./browser.js";

const settingsOf = (page) => eventually(() => Object.fromEntries(new URL(page.url()).searchParams));

test("finished settings live in the URL, and the back button returns to the last view", async () => {
  const page = await open();
  await tab(page, "Size");
  await page.waitForURL(/view=size/);
  await tab(page, "Size");
  await field(page, "Capacity").fill("");
  await field(page, "Capacity").pressSequentially("20B");
  await page.getByLabel("Will keys be deleted?").check();
  await settingsOf(page).toEqual({ view: "size", deletes: "yes" });
  await page.getByLabel("Will keys be deleted?").uncheck();
  await field(page, "Capacity").fill("12,500");
  await page.getByLabel("Variant").selectOption("counting");
  await field(page, "Error rate").fill("secret");
  await field(page, "Error rate").blur();
  await settingsOf(page).toEqual({ view: "size", capacity: "12,500", variant: "counting" });
  await page.reload();
  await textOf(region(page, "Standard plan")).toContain("capacity: 12_500");
  expect(await page.getByLabel("Variant").inputValue()).toBe("counting");
  await page.goBack();
  await region(page, "Standard filter").waitFor();
});

test("each view has its own title and settings, and stays as it was left", async () => {
  const page = await open("?view=compare&source=pasted");
  const rate = field(page, "Error rate");
  const expire = page.getByLabel("Should keys expire?");
  const titles = [await page.title()];
  await tab(page, "Explore");
  titles.push(await page.title());
  await tab(page, "Size");
  await rate.fill("2%");
  await expire.check();
  titles.push(await page.title());
  expect(new Set(titles).size).toBe(3);

  await page.goBack();
  await settingsOf(page).toEqual({});
  await tab(page, "Compare");
  expect(await rate.inputValue()).toBe("1%");
  await rate.fill("3%");
  await page.getByLabel("filters that grow").check();
  await page.goBack();
  await tab(page, "Size");
  expect([await rate.inputValue(), await expire.isChecked()]).toEqual(["2%", true]);
  await settingsOf(page).toEqual({ view: "size", rate: "2%", expiry: "yes" });

  // The first entry of the history is older than Compare's last change.
  await page.reload();
  await page.evaluate(() => history.go(-2));
  await settingsOf(page).toEqual({ view: "compare", source: "pasted", rate: "3%", told: "yes" });
  expect(await rate.inputValue()).toBe("3%");
});

test.each(["compare&source=pasted", "size"])(
  "a reload asks before it drops pasted keys, also from another view: %s",
  async (view) => {
    const page = await open(`?view=${view}`);
    await field(page, "Keys, one a line").click();
    await page.keyboard.type("mine");
    await tab(page, "Explore");
    await reloadAsks(page);
  },
);
