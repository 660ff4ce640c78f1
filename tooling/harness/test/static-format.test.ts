// The static filter's format is fixed. If a test here fails, mend the code, and leave the golden
// file, the pinned values and the vectors in docs/format.md as they are.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hash128, readHeader } from "@maybeset/core";
import { StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import { expect, test } from "vitest";
import * as row from "../../../packages/static/dist/ribbon/row.js";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);
const hex = (word) => (word >>> 0).toString(16).padStart(8, "0");

const page = readFileSync(new URL("../../../docs/format.md", import.meta.url), "utf8");
const vectors = page.split(/^#+ /m).find((text) => text.startsWith("Static vectors"));

test("static.maybeset opens, and is written the same today", () => {
  const saved = readFileSync(new URL("golden/static.maybeset", import.meta.url));
  const keys = [...ids(700)].flatMap((i) => [
    i,
    `User:${i}`,
    `小狗${i}`,
    Uint8Array.of(255, i, i >> 8),
  ]);
  const options = { errorRate: 2e-10, seed: 0xdeadbeef, normalize: ["trim"] };
  expect(readHeader(saved)).toMatchObject({ ...options, variant: "static", capacity: 2800 });
  expect(StaticFilter.fromBytes(saved).hasBatch(keys).includes(0)).toBe(false);
  expect(keys.every(readFilter(saved).has)).toBe(true);
  expect(saved.equals(StaticFilter.from(keys, options).toBytes())).toBe(true);
});

test("a million keys' false positives", () => {
  const filter = StaticFilter.from(ids(1e6), { errorRate: 0.001 });
  const answers = filter.hasBatch(ids(1e6, 1e6));
  const passed = ids(1e6, 1e6).filter((_, i) => answers[i]);
  expect(`${passed.length}: ${digest(passed.join())}, file ${digest(filter.toBytes())}`).toBe(
    "1018: 3c53d043dbb1d93d, file 2848a3a1316ce057",
  );
});

test("the rows in docs/format.md", () => {
  const lines = [...vectors.matchAll(/^\| `(.*?)` +\| (\d+) +\| (\d+) +\| (.*) \|$/gm)];
  expect(lines).toHaveLength(5);
  for (const [, key, seed, entry, expected] of lines) {
    const [h0, h1, h2, h3] = hash128(JSON.parse(key), Number(seed));
    const draw = row.drawOf(Number(entry), h0, h1, h2, h3);
    const first = row.firstOf(draw, h2, h3);
    const second = row.secondOf(first, h0, h1);
    const low = row.lowOf(second, h1);
    const words = [hex(first), hex(second), hex(row.highOf(low, h2)) + hex(low)];
    expect([`${row.blockOf(draw, Number(entry))}`, ...words]).toEqual(expected.match(/\w+/g));
  }
});

test("the file in docs/format.md", () => {
  const [, options, keys, listing] = vectors.match(/^static (\S+) (\S+)\n([^`]+)/m);
  const text = listing.replace(/00\*(\d+)/g, (_, count) => "00".repeat(count)).replace(/\s/g, "");
  const bytes = StaticFilter.from(JSON.parse(keys), JSON.parse(options)).toBytes();
  expect(Buffer.from(bytes).toString("hex")).toBe(text);
});
