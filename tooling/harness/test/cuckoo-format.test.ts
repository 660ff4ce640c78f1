// The cuckoo and windowed formats. What users have saved must open in every later release: if a test
// here fails, fix the code, and leave the page, the files and the pinned values as they are.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readHeader } from "@maybeset/core";
import { createHasher, loadBytes, saveBytes } from "@maybeset/core/internal";
import { loadKind } from "@maybeset/variants";
import { expect, test } from "vitest";
import { fingerprintOf, read, shapeOf } from "./cuckoo-reader.ts";
import { SUBJECTS } from "./subjects.ts";

const { cuckoo, windowed } = SUBJECTS;
const ids = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);
const fileAt = (path) => readFileSync(new URL(path, import.meta.url));
const vectors = `${fileAt("../../../docs/specs/file-format.md")}`
  .split("### Cuckoo vectors")[1]
  .split("\n## ")[0];

test("the page's prints follow from its formulas", () => {
  const rows = vectors.match(/^\| `.*/gm);
  expect(rows).toHaveLength(6);
  for (const row of rows) {
    const [key, seed, n, p, shape, ...fingerprint] = row
      .replaceAll("`", "")
      .split(/ *\| */)
      .slice(1, -1);
    expect(shapeOf(+n, +p).join(", ")).toBe(shape);
    const { tag, forms, extra } = fingerprintOf(JSON.parse(key), +seed, shapeOf(+n, +p));
    expect([`${tag}`, ...forms.map((form) => form.join(", ")), `${extra}`]).toEqual(fingerprint);
  }
});

test("the page's files are what is written", () => {
  const files = [...vectors.matchAll(/^(\w+) (\{\S+) (\S+)\n([^`]+)/gm)];
  expect(files).toHaveLength(2);
  for (const [, variant, options, keys, listing] of files) {
    const filter = SUBJECTS[variant].create(JSON.parse(options));
    filter.addAll(JSON.parse(keys));
    const hex = listing.replace(/00\*(\d+)/g, (_, count) => "00".repeat(count)).replace(/\s/g, "");
    expect(Buffer.from(filter.toBytes()).toString("hex")).toBe(hex);
  }
});

test("shapes are the page's", () => {
  for (const capacity of [1, 2, 480, 1000, 123_456, 1e6, 3e8, 3.1e9, 4e9]) {
    for (const errorRate of [0.5, 0.0075, 0.007, 1e-4, 1e-6, 1e-9, 1e-12]) {
      const [plain, timed] = [cuckoo, windowed].map(
        (subject) => readHeader(subject.create({ capacity, errorRate }).toBytes()).parameters[16],
      );
      expect(plain).toEqual(shapeOf(capacity, errorRate));
      expect(timed).toEqual(shapeOf(Math.min(2.625 * capacity, 8e9), errorRate));
    }
  }
});

/** By its last digit, a key is never added, added and deleted, or added up to three times. */
function counted(options, keys) {
  const filter = cuckoo.create(options);
  for (const least of [2, 8, 9]) filter.addAll(ids(keys).filter((id) => id % 10 >= least));
  filter.deleteBatch(ids(keys).filter((id) => id % 10 === 2));
  return filter;
}

/** Its keys come evenly over two windows, which end at 1.8e12. */
function timed(options, keys) {
  let time = 1.8e12 - 160_000;
  const filter = windowed.create({ ...options, windowMs: 80_000, now: () => time });
  for (let from = 0; from < keys; from += keys / 20) {
    time += 8000;
    filter.addAll(ids(keys / 20, from));
  }
  return filter;
}

test.each([
  [{ errorRate: 0.01, capacity: 300_000, seed: 1 }, 300_000],
  [{ errorRate: 1e-9, seed: 2 }, 400_000],
  [{ errorRate: 1e-12, seed: 3 }, 400],
])("with %j, a reader written from the page gives the same answers", (options, keys) => {
  const asked = ids(2000).map((i) => Math.floor((i * keys) / 1499));
  const filter = counted(options, keys);
  const { count } = read(filter.toBytes());
  expect(asked.map(count)).toEqual(asked.map((key) => filter.estimatedCount(key)));
  const expiring = timed(options, keys);
  const { hasAt } = read(expiring.toBytes());
  const later = 1.8e12 + 30_000;
  expect(asked.map((key) => +hasAt(key, later))).toEqual([...expiring.peekBatch(asked, later)]);
});

const GOLDEN = {
  cuckoo: () => counted({ errorRate: 1e-9, seed: 0xdeadbeef }, 2000),
  windowed: () => timed({ errorRate: 1e-4, capacity: 5000, normalize: ["trim"] }, 2000),
};

test.each(Object.keys(GOLDEN))("%s.maybeset opens, and equals a filter made today", (name) => {
  const saved = fileAt(`golden/${name}.maybeset`);
  const loaded = SUBJECTS[name].loader.fromBytes(saved);
  expect(saved.equals(loaded.toBytes())).toBe(true);
  expect(loaded.hasBatch([1999, 2000])).toEqual(Uint8Array.of(1, 0));
  expect(loaded.equals(GOLDEN[name]())).toBe(true);
});

test("a million keys' false positives", () => {
  const filter = cuckoo.create({ capacity: 1e6, errorRate: 0.01 });
  filter.addAll(ids(1e6));
  const answers = filter.hasBatch(ids(1e6, 1e6));
  const digest = createHash("sha256").update(answers).digest("hex").slice(0, 16);
  expect(`${answers.filter(Boolean).length}: ${digest}`).toBe("7297: ca249e446d14c11c");
});

const FAULTS = {
  "no section": (saving) => saving.sections.splice(0),
  "a section too many": ({ sections }) => sections.push(sections.at(-1), sections.at(-1)),
  "an empty section": ({ sections }) => sections.fill(new Int32Array(0)),
  "a short section": ({ sections }) => sections.fill(sections[0].subarray(0, -1)),
  "a region that ends where it starts": ({ sections }) => sections[0].fill(0, 0, 1),
  "a region past the last cell": ({ sections }) => sections[0].fill(4096, 0, 1),
  "a level of 40": ({ sections }) => sections[0].fill(40, 1, 2),
  "no capacity": (saving) => Object.assign(saving, { capacity: undefined }),
  "another shape": ({ parameters }) => parameters[16].fill(1, 0, 1),
};
const TIME_FAULTS = {
  "no window": ({ parameters }) => parameters[17].splice(0),
  "half a slice": ({ parameters }) => parameters[17].fill(0.5, 1),
  "an epoch that is no number": ({ sections }) => sections[0].fill(-1, 2, 4),
};

test.each(Object.keys(GOLDEN))("a %s file that breaks a rule is damaged", async (name) => {
  const kind = await loadKind(name);
  const resaved = (spoil) => {
    const { header, sections } = loadBytes(kind, fileAt(`golden/${name}.maybeset`), {});
    const saving = { ...header, kind, hasher: createHasher(header), sections };
    // The lengths of the sections are written anew.
    delete saving.parameters[9];
    spoil(saving);
    return saveBytes(saving);
  };
  kind.Filter.fromBytes(resaved(() => {}));
  for (const [fault, spoil] of Object.entries({ ...FAULTS, ...(kind.can.expire && TIME_FAULTS) })) {
    const bytes = resaved(spoil);
    expect(() => kind.Filter.fromBytes(bytes), fault).toThrow("damaged");
  }
});
