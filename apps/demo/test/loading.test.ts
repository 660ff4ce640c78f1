import { expect, test } from "vitest";
import { buildAndDownload, field, open, press, region, takeComplaints, textOf } from "./browser.js";

const tab = (page, name) => page.getByRole("tab", { name }).click();

test("offline, a part says that it did not load, the others stand, and a second try works", async () => {
  const page = await open();
  await field(page, "Key").fill("durian");
  await press(page, "Add");
  await page.context().setOffline(true);
  await tab(page, "Size");
  await textOf(page.getByRole("alert")).toContain("did not load");
  await tab(page, "Explore");
  await textOf(region(page, "Your keys")).toContain("durian");

  await tab(page, "Size");
  await page.context().setOffline(false);
  await press(page, "Try again");
  await region(page, "Standard plan").waitFor();
  expect(takeComplaints().join()).toContain("ERR_INTERNET_DISCONNECTED");
});

test("a part shows that it is loading, and after a redeploy offers the new version", async () => {
  const page = await open();
  const asked = new Promise((resolve) => page.route("**/assets/compare-*.js", resolve));
  await tab(page, "Compare");
  await textOf(page.getByRole("status")).toContain("Loading");
  await (await asked).fulfill({ status: 404 });
  await page.waitForURL(/view=compare/);
  const link = page.getByRole("link", { name: "Open in a new tab" });
  expect(await link.evaluate(({ href }) => href)).toBe(page.url());
  expect(takeComplaints().join()).toContain("404");
});

test.each(["worker", "dist"])(
  "a job whose code cannot be fetched costs no keys: %s",
  async (part) => {
    const page = await open("?view=size");
    await field(page, "Keys, one a line").fill("mine");
    await page.context().route(`**/assets/${part}-*.js`, (route) => route.abort());
    await press(page, "Build and download");
    await textOf(region(page, "Build a filter")).toContain("could not load");
    await page.context().unrouteAll();
    await buildAndDownload(page);
    await textOf(region(page, "Build a filter")).toContain("from 1 key");
    takeComplaints();
  },
);
