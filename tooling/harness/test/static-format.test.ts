// The static filter's format is fixed. If a test here fails, fix the code, and leave the golden
// file, the pinned values and the vectors in docs/specs/file-format.md as they are.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hash128, readHeader } from "@maybeset/core";
import { StaticFilter } from "@maybeset/static";
import { readFilter } from "@maybeset/static/reader";
import { openFilter } from "@maybeset/static/remote";
import { expect, test } from "vitest";
import * as row from "../../../packages/static/dist/ribbon/row.js";

const ids = (count, from = 0) => new Uint32Array(count).map((_, i) => from + i);
const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);
const hex = (word) => (word >>> 0).toString(16).padStart(8, "0");

const page = readFileSync(new URL("../../../docs/specs/file-format.md", import.meta.url), "utf8");
const section = (heading) => page.split(/^#+ /m).find((text) => text.startsWith(heading));
const vectors = section("Static vectors");

const goldenKeys = (count) =>
  [...ids(count)].flatMap((i) => [i, `User:${i}`, `小狗${i}`, Uint8Array.of(255, i, i >> 8)]);

test("static.maybeset opens, and is written the same today", () => {
  const saved = readFileSync(new URL("golden/static.maybeset", import.meta.url));
  const keys = goldenKeys(700);
  const options = { errorRate: 2e-10, seed: 0xdeadbeef, normalize: ["trim"] };
  expect(readHeader(saved)).toMatchObject({ ...options, variant: "static", capacity: 2800 });
  expect(StaticFilter.fromBytes(saved).hasBatch(keys).includes(0)).toBe(false);
  expect(keys.every(readFilter(saved).has)).toBe(true);
  expect(saved.equals(StaticFilter.from(keys, options).toBytes())).toBe(true);
});

test("static-seekable.maybeset opens in every way, and is written the same today", async () => {
  const saved = readFileSync(new URL("golden/static-seekable.maybeset", import.meta.url));
  const keys = goldenKeys(1300);
  const options = { errorRate: 3e-4, seed: 0xdeadbeef, normalize: ["trim"], seekable: true };
  expect(StaticFilter.fromBytes(saved).hasBatch(keys).includes(0)).toBe(false);
  expect(keys.every(readFilter(saved).has)).toBe(true);
  const fetch = async (_, { headers }) => {
    const [, first, last] = headers.Range.split(/[=-]/).map(Number);
    return new Response(saved.subarray(first, last + 1), { status: 206 });
  };
  expect((await (await openFilter("golden", { fetch })).hasBatch(keys)).includes(0)).toBe(false);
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

test("the rows in docs/specs/file-format.md", () => {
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

test.each(["Static vectors", "Seekable vectors"])(
  "the file under %s in docs/specs/file-format.md",
  (name) => {
    const [, options, keys, listing] = section(name).match(/^static (\S+) (\S+)\n([^`]+)/m);
    const text = listing.replace(/00\*(\d+)/g, (_, count) => "00".repeat(count)).replace(/\s/g, "");
    const bytes = StaticFilter.from(JSON.parse(keys), JSON.parse(options)).toBytes();
    expect(Buffer.from(bytes).toString("hex")).toBe(text);
  },
);

/** Adds pages to a file that has none, by docs/specs/file-format.md alone. Returns tag 16 and the section. */
function seekableBySpec(plain, { errorRate, seed = 0, normalize = [] }) {
  const section = Buffer.from(plain.subarray(readHeader(plain).headerBytes, -16));
  const shards = section.readUInt32LE(section.length - 8);
  const tail = section.subarray(-4 * (shards + 2));
  const r = Math.floor(-Math.log2(errorRate));
  const shardsPerPage = [1, 2, 4, 8, 16].find((count) => count * r >= 16);
  const pages = [];
  const starts = [];
  for (let first = 0, at = 0; first < shards; first += shardsPerPage) {
    if (first > 0 && first % 512 === 0) starts.push(at / 4 + 2 * pages.length);
    const entries = tail.subarray(4 * first, 4 * Math.min(first + shardsPerPage, shards));
    const start = at;
    for (let i = 0; i < entries.length; i += 4) {
      at += 4 * Math.floor(entries.readUInt32LE(i) / 2048) * (entries.readUInt32LE(i) % 64);
    }
    pages.push({ checksum: Buffer.alloc(8), entries, blocks: section.subarray(start, at) });
  }
  const joined = () => Buffer.concat([...pages.flatMap((one) => [one.checksum, one.blocks]), tail]);
  const first8 = (bytes, number) => new BigUint64Array(hash128(bytes, number).buffer)[0];
  // `trim` is the only step in the vectors, and each section is shorter than a piece.
  const hashing = Buffer.from(Float64Array.of(seed, normalize.length, 0).buffer);
  const fileId = BigInt.asUintN(48, first8(hashing, 0) ^ first8(joined(), 1));
  pages.forEach(({ checksum, entries, blocks }, number) => {
    checksum.writeBigUInt64LE(first8(entries, number) ^ first8(blocks, number) ^ fileId);
  });
  return { tag: [shardsPerPage, Number(fileId), ...starts], section: joined() };
}

test("the seekable files in docs/specs/file-format.md, which its rules also give", () => {
  const row = /^\| (\d+) +\| `(.*?)` +\| (.*?) +\| (\d+) +\| `(\w+)`/gm;
  const lines = [...section("Seekable vectors").matchAll(row)];
  expect(lines).toHaveLength(3);
  for (const [, count, json, tag, length, sha] of lines) {
    const options = JSON.parse(json);
    const bytes = StaticFilter.from(ids(+count), { ...options, seekable: true }).toBytes();
    const { parameters, headerBytes } = readHeader(bytes);
    expect([parameters[16].join(", "), bytes.length, digest(bytes)]).toEqual([tag, +length, sha]);
    const bySpec = seekableBySpec(StaticFilter.from(ids(+count), options).toBytes(), options);
    expect(bySpec.tag).toEqual(parameters[16]);
    expect(bySpec.section.equals(bytes.subarray(headerBytes, -16))).toBe(true);
  }
});
