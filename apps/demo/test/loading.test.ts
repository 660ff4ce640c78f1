import { expect, test } from "vitest";
import {
  allowComplaints,
  buildAndDownload,
  expectComplaint,
  field,
  newPage,
  open,
  press,
  region,
  tab,
  textOf,
} from "./browser.js";
import { home } from "./site.js";

test("served from a folder, as on GitHub Pages, every view works", async () => {
  expect(new URL(home).pathname).not.toBe("/");
  const page = await open("?view=compare&count=20&rate=20%25&workload=deletes");
  await page.getByText("Done.").waitFor();
  await tab(page, "Size");
  expect((await buildAndDownload(page)).length).toBeGreaterThan(0);
  await tab(page, "Explore");
  expect(page.url()).toBe(home);
  expect(await page.locator(".brand img").evaluate((icon) => icon.naturalWidth)).toBeGreaterThan(0);
});

test("the first load says that it is waiting, and that it has failed", async () => {
  const page = await newPage();
  const asked = (pattern) => new Promise((resolve) => page.route(pattern, resolve));
  const held = Promise.all([asked("**/index-*.css"), asked("**/index-*.js")]);
  await page.goto(home, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  await textOf(page.locator("body")).toBe("Loading maybeset…");
  for (const route of await held) await route.abort();
  await textOf(page.locator("body")).toMatch(/^This page did not load/);
  await expectComplaint(/ERR_FAILED/);
});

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
  await expectComplaint(/ERR_INTERNET_DISCONNECTED|Failed to fetch/);
});

test("a part shows that it is loading, and after a redeploy offers the new version", async () => {
  const page = await open();
  const asked = new Promise((resolve) => page.route("**/assets/later-views-*.js", resolve));
  await tab(page, "Compare");
  await textOf(page.getByRole("status")).toContain("Loading");
  await (await asked).fulfill({ status: 404 });
  await page.waitForURL(/view=compare/);
  const link = page.getByRole("link", { name: "Open in a new tab" });
  expect(await link.evaluate(({ href }) => href)).toBe(page.url());
  await expectComplaint(/404|Failed to fetch/);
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
    allowComplaints(/ERR_FAILED|Failed to fetch/);
  },
);
