import { readFileSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import {
  buildAndDownload,
  dropFile,
  fact,
  field,
  messageAt,
  open,
  press,
  region,
  textOf,
} from "./browser.js";
import { maybeset, numbered, scratchFile } from "./site.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const KEYS = [
  "first",
  "naïve 中文 🥭",
  " spaced ",
  "in\rside",
  "\ufeffmarked",
  MARKUP,
  ...numbered(200),
];
const CLEAN = `${KEYS.join("\n")}\n`;
const SIZED = "?view=size&capacity=1000&rate=1e-9";

function builtByCommand(keysPath, ...options) {
  const path = scratchFile("command.bloom");
  const { status, stderr } = maybeset(["build", keysPath, "-o", path, "-n", "1000", ...options]);
  expect([status, stderr]).toEqual([0, ""]);
  return path;
}

test.each(["standard", "counting", "scalable"])(
  "a %s filter goes both ways between the page and the command line",
  async (variant) => {
    const page = await open(`${SIZED}&variant=${variant}`);
    // A text box cannot hold a lone return.
    const keys = KEYS.filter((key) => !key.includes("\r"));
    await field(page, "Keys, one a line").fill(keys.join("\n"));
    const downloaded = scratchFile("page.bloom", await buildAndDownload(page));
    const checked = maybeset(["check", downloaded], [...keys, "spaced", "stranger"].join("\n"));
    expect(checked.stdout).toBe(`${keys.join("\n")}\n`);

    const panel = region(page, "Open a filter");
    await dropFile(
      panel.getByLabel("Filter file"),
      builtByCommand(scratchFile("keys.txt", CLEAN), "--variant", variant),
    );
    await textOf(fact(panel, "Variant")).toMatch(new RegExp(variant, "i"));
    for (const key of ["naïve 中文 🥭", "stranger", MARKUP, "spaced", " spaced "]) {
      await field(panel, "Key to look up").fill(key);
      const words = keys.includes(key) ? "Probably present" : "Certainly absent";
      await textOf(panel.getByRole("status")).toMatch(new RegExp(`^${words}`));
      expect(await panel.locator(".key").textContent()).toBe(key);
    }
  },
);

test("a file as people save it gives the same filter as a clean one, here and on the command line", async () => {
  const page = await open(`${SIZED}&from=file`);
  const expected = Buffer.from(
    BloomFilter.from(KEYS, { capacity: 1000, errorRate: 1e-9 }).toBytes(),
  );
  for (const [name, contents] of Object.entries({
    "clean.txt": CLEAN,
    "crlf.txt": CLEAN.replaceAll("\n", "\r\n"),
    "marked.txt": `\ufeff${CLEAN}`,
    "gaps.txt": `\n\r\n${KEYS.join("\n\n\r\n")}\n\n`,
    "unfinished.txt": KEYS.join("\n"),
    "half-finished.txt": `${KEYS.join("\r\n")}\r`,
    "packed.txt.gz": gzipSync(`\ufeff${CLEAN}`),
  })) {
    const path = scratchFile(name, contents);
    await page.getByLabel("File of keys").setInputFiles(path);
    expect((await buildAndDownload(page)).equals(expected), name).toBe(true);
    expect(readFileSync(builtByCommand(path)).equals(expected), name).toBe(true);
  }
});

test("a million keys are built into a filter that has them all", async () => {
  const page = await open("?view=size&from=file");
  const keys = numbered(1e6);
  await page.getByLabel("File of keys").setInputFiles(scratchFile("million.txt", keys.join("\n")));
  const filter = BloomFilter.fromBytes(await buildAndDownload(page));
  expect(filter.hasBatch(keys).includes(0)).toBe(false);
});

test("a keys file that would be misread, or is too large, gets a message that names the cause", async () => {
  const page = await open(`${SIZED}&from=file`);
  const input = page.getByLabel("File of keys");
  const huge = scratchFile("huge.txt", "");
  truncateSync(huge, 200_000_001);
  for (const [path, message] of [
    [scratchFile("latin.txt", Buffer.from("one\n\ncafé\nfour", "latin1")), "Line 3 is not UTF-8"],
    [scratchFile("wide.txt", Buffer.from("\ufeff中文", "utf16le")), "is UTF-16"],
    [scratchFile("unmarked.txt", Buffer.from("один\nдва", "utf16le")), "NUL bytes: it is UTF-16"],
    [scratchFile("mac.txt", "one\rtwo\r"), "carriage return alone"],
    [scratchFile("blank.txt", "\ufeff\r\n\n"), "no keys"],
    [scratchFile("cut.gz", gzipSync(CLEAN).subarray(0, 99)), "Cannot unpack"],
    [huge, "More than 200 MB"],
    [scratchFile("lines.txt", "a\n".repeat(5_000_001)), "More than 5,000,000 keys"],
    [
      scratchFile("dense.gz", gzipSync(Buffer.alloc(200_000_001, "a"), { level: 1 })),
      "More than 200 MB",
    ],
    [scratchFile("long.txt", Buffer.alloc(2 ** 26 + 1, "a")), "longer than 64 MiB"],
  ]) {
    await input.setInputFiles(path);
    await messageAt(input).toBe("");
    await press(page, "Build and download");
    await messageAt(input).toContain(message);
  }
});

test("a file that is no sound filter gets a message beside the field, and no answers", async () => {
  const page = await open("?view=size");
  const input = page.getByLabel("Filter file");
  const sound = BloomFilter.from(KEYS, { errorRate: 0.01 }).toBytes();
  const [hugeStart] = new BloomFilter({ bits: 2 ** 32, hashes: 1 }).toChunks();
  for (const [contents, message] of [
    [CLEAN, "not a filter file"],
    ["", "cut short"],
    [sound.subarray(0, -1), "cut short"],
    [sound.map((byte, i) => (i === 200 ? byte ^ 1 : byte)), "damaged"],
    [hugeStart, "that a tab can hold"],
  ]) {
    await input.setInputFiles(scratchFile("sound.bloom", sound));
    await field(page, "Key to look up").waitFor();
    await input.setInputFiles(scratchFile("unsound.bloom", contents));
    await messageAt(input).toContain(message);
    expect(await field(page, "Key to look up").count()).toBe(0);
  }
});
