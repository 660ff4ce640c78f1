// Opens the built page in Chromium. Any test fails if its page logs an error or
// asks for anything but its own files.

import { readFileSync } from "node:fs";
import { programPath } from "@maybeset/servers/programs";
import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { home } from "./site.js";

let browser: Browser;
const complaints = [];
const expected = [];

const takeComplaints = () => complaints.splice(0);

/** For a test that makes things fail. A browser may report that later than the page shows it. */
export const allowComplaints = (pattern) => expected.push(pattern);

/** Waits for a complaint that matches, and allows any more of them. */
export async function expectComplaint(pattern) {
  allowComplaints(pattern);
  await eventually(() => complaints.join("\n")).toMatch(pattern);
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: programPath("chromium") });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const allowed = expected.splice(0);
  const isAllowed = (complaint) => allowed.some((pattern) => pattern.test(complaint));
  expect(takeComplaints().filter((complaint) => !isAllowed(complaint))).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
});

/** A page that has not gone anywhere yet. */
export async function newPage(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(90_000);
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) complaints.push(message.text());
  });
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("dialog", (dialog) => {
    complaints.push(`dialog: ${dialog.type()}`);
    dialog.dismiss();
  });
  context.on("request", (request) => {
    const url = request.url();
    const isOwnFile = /^(assets\/[\w.-]+(\?try=\d+)?|icon\.svg)$/.test(url.replace(home, ""));
    const isReload = request.isNavigationRequest() && url.startsWith(home);
    if (request.method() !== "GET" || !(isOwnFile || isReload)) complaints.push(`request: ${url}`);
  });
  return context.newPage();
}

export async function open(query = "", options = {}) {
  const page = await newPage(options);
  await page.goto(home + query);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

/** Opens another site than the demo. */
export async function openElsewhere(url) {
  const page = await browser.newPage();
  page.on("pageerror", (error) => complaints.push(error.message));
  await page.goto(url);
  return page;
}

export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });

/** Waits for a value to match: `await eventually(() => ...).toBe(...)`. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const textOf = (locator) => eventually(() => locator.innerText());

/** The figure under a name in a row of facts. */
export const fact = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);

/** The message that a field points to, if it is marked invalid. */
export const messageAt = (input) =>
  eventually(() =>
    input.evaluate((element) =>
      element.ariaInvalid === "true"
        ? element.ariaDescribedByElements.map((one) => one.textContent).join(" ")
        : "",
    ),
  );

/** Drags a file from outside the browser and lets go of it over an element. */
export async function dropFile(locator, path) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y } = await locator.boundingBox();
  const session = await locator.page().context().newCDPSession(locator.page());
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 30, y: y + 30, data });
  }
}

/** Presses the button in Size, and returns the bytes that the browser saved. */
export async function buildAndDownload(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Build and download"),
  ]);
  return readFileSync(await download.path());
}

export async function paste(input, text) {
  await input.page().evaluate((all) => navigator.clipboard.writeText(all), text);
  await input.press("ControlOrMeta+v");
}

/** Reloads the page, expects the browser to ask first, and stays. */
export async function reloadAsks(page) {
  await Promise.all([page.waitForEvent("dialog"), page.evaluate(() => location.reload())]);
  expect(takeComplaints()).toEqual(["dialog: beforeunload"]);
}

/** Leaves just these of Size's questions ticked. */
export function answer(page, questions) {
  return page.getByRole("group", { name: "Questions" }).evaluate(async (group, wanted) => {
    // An answer may bring up a further question, so the list is a live one.
    for (const box of group.getElementsByTagName("input")) {
      const label = box.labels[0].textContent;
      if (box.checked !== wanted.some((question) => label.includes(question))) box.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, questions);
}
