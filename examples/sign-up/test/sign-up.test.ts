// The form, and the remote reader in it, in real browsers and across origins.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startNginx } from "@maybeset/servers";
import { programPath } from "@maybeset/servers/programs";
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildList, buildPage } from "../dist/build.js";
import { writeSample } from "../dist/sample.js";

const BREACHED = "has appeared in a data breach";
const ACCEPTED = "The password is accepted.";
/** The SHA-1 of "abc", from FIPS 180. */
const ABC = "a9993e364706816aba3e25717850c26c9cd0d89d";

const example = spawn(process.execPath, [join(import.meta.dirname, "../dist/main.js")]);
let output = "";
example.stdout.on("data", (chunk) => (output += chunk));

// A second pair of hosts, for lists that change or are served badly.
const folder = mkdtempSync(join(tmpdir(), "maybeset-sign-up-test-"));
const at = (name) => join(folder, name);
writeSample(at("hashes"));
buildList(at("hashes"), at("old"));
writeFileSync(at("hashes"), `${ABC}:1\r\n`, { flag: "a" });
buildList(at("hashes"), at("new"));
const list = readFileSync(at("old"));
writeFileSync(at("damaged"), Buffer.from(list).fill(0, 1000, list.length - 1000));
writeFileSync(at("cut"), list.subarray(0, -1));
writeFileSync(at("gzipped"), gzipSync(list));
const cors = "add_header Access-Control-Allow-Origin * always;";
const lists = await startNginx(
  folder,
  `${cors} expires 1y; gzip on; gzip_types *;
   location = /no-cors { alias ${at("old")}; add_header X-Other 1; }
   location = /no-ranges { alias ${at("old")}; max_ranges 0; }
   location = /gzipped { ${cors} add_header Content-Encoding gzip; }`,
);
mkdirSync(at("site"));
const site = await startNginx(at("site"));

afterAll(async () => {
  example.kill();
  await Promise.all([once(example, "exit"), lists.stop(), site.stop()]);
  rmSync(folder, { recursive: true });
});

describe.each(["chromium", "firefox"])("in %s", (name) => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    const options = name === "firefox" ? { browser: name } : { args: ["--no-sandbox"] };
    browser = await launch({ ...options, executablePath: programPath(name), timeout: 120_000 });
    page = await browser.newPage();
    page.setDefaultTimeout(90_000);
  });
  afterAll(() => browser?.close());

  /** Opens the form. Gives a function that submits a password, and returns what the page then says. */
  async function openForm(url) {
    await page.goto(url);
    await page.$eval("[name=email]", (input) => (input.value = "a@b.example"));
    return async (password) => {
      await page.$eval("[name=password]", (input, value) => (input.value = value), password);
      await page.click("button");
      await page.waitForSelector("button:enabled");
      return page.$eval("[role=status]", (status) => status.textContent);
    };
  }

  function formFor(listName) {
    buildPage(`${lists.origin}/${listName}`, at(`site/${listName}`));
    return openForm(`${site.origin}/${listName}/`);
  }

  test("the example rejects breached passwords, and accepts others", async () => {
    await expect.poll(() => output, { timeout: 90_000 }).toContain("The form is at");
    const submit = await openForm(output.match(/http:\S+\//)[0]);
    expect(await submit("letmein")).toContain(BREACHED);
    expect(await submit("Letmein")).toBe(ACCEPTED);
    expect(await submit("contraseña24999")).toContain(BREACHED);
    expect(await submit("contraseña25000")).toBe(ACCEPTED);
  });

  test("a replaced list is followed, though the host lets browsers cache it for a year", async () => {
    writeFileSync(at(name), list);
    const submit = await formFor(name);
    expect(await submit("abc")).toBe(ACCEPTED);
    writeFileSync(at("next"), readFileSync(at("new")));
    renameSync(at("next"), at(name));
    expect(await submit("abc")).toContain(BREACHED);
  });

  test.each([
    ["damaged", /checksum is wrong/],
    ["cut", /cut short|a cut or/],
    ["missing", /answered 404/],
    ["no-cors", /check CORS/],
    ["no-ranges", /ignores Range/],
    ["gzipped", /compress/],
  ])("no password is accepted when the list is %s", async (listName, cause) => {
    const said = await (await formFor(listName))("letmein");
    expect(said).toContain("The password was not checked");
    expect(said).toMatch(cause);
  });
});
