import { mkdirSync, readFileSync, utimesSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BloomFilter } from "@maybeset/standard";
import { loadKinds } from "@maybeset/variants";
import { WindowedFilter } from "@maybeset/windowed";
import { expect, test } from "vitest";
import {
  buildAndDownload,
  dropFile,
  eventually,
  fact,
  field,
  messageAt,
  open,
  paste,
  press,
  region,
  textOf,
} from "./browser.js";
import { maybeset, numbered, scratchFile } from "./site.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const KEYS = ["first", "naïve 中文 🥭", " spaced ", MARKUP, ...numbered(200)];
const CLEAN = `${KEYS.join("\n")}\n`;
const SIZED = "?view=size&capacity=1000&rate=1e-9";

function builtByCommand(keysPath, ...options) {
  const path = scratchFile("command.bloom");
  const capacity = options.includes("static") ? [] : ["-n", "1000"];
  const { status, stderr } = maybeset(["build", keysPath, "-o", path, ...capacity, ...options]);
  expect(status, stderr).toBe(0);
  return path;
}

test("every kind goes both ways between the page and the command line", async () => {
  const page = await open(SIZED);
  await field(page, "Keys, one a line").fill(CLEAN);
  const panel = region(page, "Open a filter");
  const asked = ["naïve 中文 🥭", "stranger", MARKUP, "spaced", " spaced "];
  for (const { name, can } of await loadKinds()) {
    await page.getByLabel("Variant").selectOption(name);
    const downloaded = scratchFile("page.bloom", await buildAndDownload(page));
    expect(maybeset(["check", downloaded], `${CLEAN}spaced\nstranger`).stdout, name).toBe(CLEAN);

    await textOf(page.locator(".outcome")).toContain("spaces at their ends");

    const options = ["--variant", name, ...(can.expire ? ["--window", "1h"] : [])];
    await dropFile(
      panel.getByLabel("Filter file"),
      builtByCommand(scratchFile("keys.txt", CLEAN), ...options),
    );
    await textOf(fact(panel, "Variant")).toMatch(new RegExp(name, "i"));
    await field(panel, "Keys to look up").fill(asked.join("\n"));
    await eventually(() => panel.locator(".verdict strong").allInnerTexts()).toEqual(
      asked.map((key) => (KEYS.includes(key) ? "Probably present" : "Certainly absent")),
    );
    expect(await panel.locator(".key").allTextContents()).toEqual(asked);
  }
});

test("an opened filter shows what maybeset info does, also from gzipped JSON", async () => {
  const page = await open("?view=size");
  const panel = region(page, "Open a filter");
  const options = {
    capacity: 50,
    errorRate: 0.01,
    seed: 7,
    whenFull: "degrade",
    normalize: ["lowercase"],
  };
  const filter = BloomFilter.from(KEYS, options);
  const info = JSON.parse(
    maybeset(["info", scratchFile("full.bloom", filter.toBytes()), "--json"]).stdout,
  );
  await panel
    .getByLabel("Filter file")
    .setInputFiles(scratchFile("full.json.gz", gzipSync(`\ufeff${JSON.stringify(filter)}`)));
  for (const [name, value] of Object.entries({
    "Keys, estimated": info.estimatedKeyCount,
    Capacity: 50,
    "Error rate asked": "1%",
    Full: "Yes",
    Bits: info.bits,
    Hashes: info.hashes,
    Seed: 7,
    "Keys are normalised by": "lowercase",
  })) {
    await textOf(fact(panel, name)).toBe(value.toLocaleString("en"));
  }
});

test("a filter with a secret opens with that secret, typed or from its file", async () => {
  const page = await open("?view=size");
  const panel = region(page, "Open a filter");
  const secret = Buffer.from("twenty bytes of text");
  const saved = gzipSync(BloomFilter.from(KEYS, { errorRate: 1e-9, secret }).toBytes());
  const input = panel.getByLabel("Secret", { exact: true });
  const type = async (text) => {
    await input.fill(text);
    await input.press("Enter");
  };
  for (const give of [
    async () => {
      await type("not the secret at all");
      await messageAt(input).toContain("not the secret");
      await type(secret.toString("hex"));
    },
    () => type(secret.toString("base64")),
    () => type(secret.toString()),
    () => panel.getByLabel("File with the secret").setInputFiles(scratchFile("secret", secret)),
  ]) {
    await panel.getByLabel("Filter file").setInputFiles(scratchFile("keyed.gz", saved));
    await input.waitFor();
    await give();
    await field(panel, "Keys to look up").fill("first");
    await textOf(panel.locator(".verdict strong")).toBe("Probably present");
  }
});

test("an open windowed filter shows its window as a time, and its keys expire", async () => {
  const page = await open("?view=size");
  const panel = region(page, "Open a filter");
  const filter = new WindowedFilter({ errorRate: 1e-9, windowMs: 90 * 60_000 });
  filter.add("mango");
  await panel.getByLabel("Filter file").setInputFiles(scratchFile("hour.bloom", filter.toBytes()));
  await textOf(fact(panel, "Window")).toBe("1 hour 30 minutes");
  await field(panel, "Keys to look up").fill("mango");
  await textOf(panel.locator(".verdict strong")).toBe("Probably present");

  await page.workers()[0].evaluate(() => {
    const later = Date.now() + 2 * 3_600_000;
    Date.now = () => later;
  });
  await textOf(panel.locator(".verdict")).toContain("has expired");
  await textOf(fact(panel, "Keys, estimated")).toBe("0");
});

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
    "returns.txt": CLEAN.replaceAll("\n", "\r"),
    "wide.txt": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
    "joined.txt": `\ufeff${KEYS[0]}\n\ufeff${KEYS.slice(1).join("\n")}`,
    "packed.txt.gz": gzipSync(`\ufeff${CLEAN}`),
    "members.gz": Buffer.concat([gzipSync(CLEAN.slice(0, 99)), gzipSync(CLEAN.slice(99))]),
  })) {
    const path = scratchFile(name, contents);
    await page.getByLabel("File of keys").setInputFiles(path);
    expect((await buildAndDownload(page)).equals(expected), name).toBe(true);
    expect(readFileSync(builtByCommand(path)).equals(expected), name).toBe(true);
  }
});

test("a table or JSON Lines is read by the column or field that is chosen, and not before", async () => {
  const page = await open(`${SIZED}&from=file`);
  const keys = ["ann@x", 'b;"ob"@x', "cy@x"];
  const rows = keys.map((key, i) => `${i};"${key.replaceAll('"', '""')}"\r\n`).join("");
  const lines = keys.map((mail, id) => JSON.stringify({ id, user: { mail } })).join("\n");
  const byName = ["--column", "E-Mail"];
  for (const [name, contents, label, flags] of [
    ["users.csv", `\ufeffUsers in May\r\n\r\nid;E-Mail\r\n${rows}9;\r\n`, "E-Mail", byName],
    ["users.txt", `id;E-Mail\n${rows}`, "E-Mail", byName],
    ["twice.csv", `MAIL;mail\n${rows}`, "mail", ["--column", "2"]],
    ["bare.csv", rows, "ann@x", ["--column", "2", "--no-header"]],
    ["users.jsonl.gz", gzipSync(lines), "user.mail", ["--field", "user.mail"]],
  ]) {
    const path = scratchFile(name, contents);
    await page.getByLabel("File of keys").setInputFiles(path);
    const choice = page.getByLabel("with the keys");
    await choice.waitFor();
    expect(await page.getByRole("button", { name: "Build and download" }).isDisabled()).toBe(true);
    await choice.selectOption({ label });
    if (flags.includes("--no-header")) await page.getByLabel("There is no header").check();
    await eventually(() => page.locator(".preview .key").allInnerTexts()).toEqual(keys);
    const expected = readFileSync(builtByCommand(path, ...flags));
    expect((await buildAndDownload(page)).equals(expected), name).toBe(true);
    expect((await page.locator(".outcome").innerText()).includes("1 row had no key")).toBe(
      name === "users.csv",
    );
  }
  await page.getByLabel("Filter file").setInputFiles(scratchFile("command.bloom"));
  await textOf(fact(page, "Keys are taken from")).toBe("Field user.mail");
});

test("a table that can be read in two ways names the cause, and the field that settles it", async () => {
  const page = await open("?view=compare&source=file");
  const input = page.getByLabel("File of keys");
  const choose = (label, option) =>
    page.getByLabel(label, { exact: true }).selectOption({ label: option });
  for (const [contents, advice, settle, keys] of [
    [
      "id;Name, Vorname;email\n1;Lee, Ann;a@x\n",
      "set Delimiter to Comma, or set Delimiter to Semicolon",
      () => choose("Delimiter", "Semicolon"),
      ["a@x"],
    ],
    [
      'id\temail\n1\t"a\n2\tb\n3\tc"\n',
      "set Quote to None",
      () => choose("Quote", "None"),
      ['"a', "b", 'c"'],
    ],
    [
      'id,meta,email\n1,"{\\"a\\":1,\\"b\\":2}",a@x\n',
      "set Escape to Backslash",
      () => choose("Escape", "Backslash"),
      ["a@x"],
    ],
    [
      "email\nLee, A\nLee, B\n",
      "set Lines to skip to 0",
      () => field(page, "Lines to skip").fill("0"),
      ["Lee, A", "Lee, B"],
    ],
  ]) {
    await input.setInputFiles(scratchFile("unclear.csv", contents));
    await messageAt(input).toContain(advice);
    await settle();
    await choose("Column with the keys", "email");
    await eventually(() => page.locator(".preview .key").allInnerTexts()).toEqual(keys);
    await messageAt(input).toBe("");
  }

  await input.setInputFiles(scratchFile("latin.txt", Buffer.from("café", "latin1")));
  await messageAt(input).toContain("Choose its encoding");
  await choose("Encoding", "Western (Windows-1252)");
  await textOf(page.locator(".preview .key")).toBe("café");
});

test("pasted cells or JSON Lines are read by a column or field too, or else whole", async () => {
  const page = await open(SIZED);
  const box = field(page, "Keys, one a line");
  const many = numbered(999, "user@example.com-");
  for (const [text, label, keys] of [
    ["id\temail\r\n1\ta@x\r\n2\tb@x", "email", ["a@x", "b@x"]],
    ['{"id":1}\n{"id":2}', "id", ["1", "2"]],
    ["Lee, Ann\nRay, Bo", "Each whole row, the first too", ["Lee, Ann", "Ray, Bo"]],
    [["n\tmail", ...many.map((key, i) => `${i}\t${key}`)].join("\n"), "mail", many],
  ]) {
    await box.selectText();
    await paste(box, text);
    await page.getByLabel("with the keys").selectOption({ label });
    const built = BloomFilter.fromBytes(await buildAndDownload(page));
    expect(built.hasBatch(keys).includes(0), label).toBe(false);
    await textOf(page.locator(".outcome")).toContain(`from ${keys.length} keys`);
  }
  await press(page, "Undo the paste");
  await box.fill("id;Name, Vorname;email\n1;Lee, Ann;a@x");
  await messageAt(box).toContain("set Delimiter to Semicolon");
});

test("a folder, and a file that has changed since it was chosen, are named as such", async () => {
  const page = await open(`${SIZED}&from=file`);
  const input = page.getByLabel("File of keys");
  mkdirSync(scratchFile("lists"));
  await dropFile(input, scratchFile("lists"));
  await messageAt(input).toContain("lists is a folder");

  await dropFile(input, scratchFile("changing.txt", "one"));
  await textOf(page.locator(".preview")).toContain("one");
  utimesSync(scratchFile("changing.txt", "one\ntwo"), 0, 0);
  await press(page, "Build and download");
  await messageAt(input).toContain("changed or moved");
});

test("a keys file that would be misread gets a message that names the cause", async () => {
  const page = await open(`${SIZED}&from=file`);
  const input = page.getByLabel("File of keys");
  for (const [path, message] of [
    [scratchFile("latin.txt", Buffer.from("one\n\ncafé\nfour", "latin1")), "line 3 is not UTF-8"],
    [scratchFile("list.zip", "PK\x03\x04rest"), "a zip archive. Unpack it, and choose"],
    [scratchFile("empty.csv", ""), "empty.csv has no rows"],
    [scratchFile("unmarked.txt", Buffer.from("один\nдва", "utf16le")), "NUL"],
    [scratchFile("array.txt", '["one","two"]'), "array.txt: is a JSON array"],
    [scratchFile("array.json", '[\n  "one"\n]'), "array.json: is a JSON array"],
    [scratchFile("cut.gz", gzipSync(CLEAN).subarray(0, 99)), "damaged gzip"],
  ]) {
    await input.setInputFiles(path);
    await messageAt(input).toContain(message);
  }
  await input.setInputFiles(scratchFile("blank.txt", "\ufeff\r\n\n"));
  await press(page, "Build and download");
  await messageAt(input).toContain("no keys");
});

test("a file that is no sound filter gets a message beside the field, and no answers", async () => {
  const page = await open("?view=size");
  const input = page.getByLabel("Filter file");
  const sound = BloomFilter.from(KEYS, { errorRate: 0.01 }).toBytes();
  const [hugeStart] = new BloomFilter({ bits: 2 ** 32, hashes: 1 }).toChunks();
  for (const [contents, message] of [
    [CLEAN, "not a filter file"],
    ["", "is empty"],
    ['{"a":1}', "not a filter file"],
    [JSON.stringify(BloomFilter.fromBytes(sound)).slice(0, 99), "JSON is cut short"],
    [gzipSync(sound).subarray(0, 99), "gzip file is cut short"],
    [gzipSync(CLEAN), "not a filter file"],
    [sound.subarray(0, -1), "cut short"],
    [sound.map((byte, i) => (i === 200 ? byte ^ 1 : byte)), "damaged"],
    [hugeStart, "that a tab can hold"],
  ]) {
    await input.setInputFiles(scratchFile("sound.bloom", sound));
    await field(page, "Keys to look up").waitFor();
    await input.setInputFiles(scratchFile("unsound.bloom", contents));
    await messageAt(input).toContain(message);
    expect(await field(page, "Keys to look up").count()).toBe(0);
  }
});
