// The test vectors in docs/specs/file-format.md, read from the page itself.

import { readFileSync } from "node:fs";
import { hash128, planLayout, positionsOf } from "@maybeset/core";
import { createHasher, hashAll } from "@maybeset/core/internal";
import { planLayers } from "@maybeset/scalable";
import { expect, test } from "vitest";
import { SUBJECTS } from "./subjects.ts";

const page = readFileSync(new URL("../../../docs/specs/file-format.md", import.meta.url), "utf8");

function section(heading) {
  return page.split(/^### /m).find((text) => text.startsWith(heading));
}

/** The cells of a section's table, below its head. */
function rows(heading, count) {
  const lines = section(heading).match(/^\|.*/gm).slice(2);
  expect(lines).toHaveLength(count);
  return lines.map((line) =>
    line
      .replaceAll("`", "")
      .split(/ *\| */)
      .slice(1, -1),
  );
}

const numbers = (text) => text.split(", ").map(Number);

function layoutOf(text) {
  const [regions, blocksPerRegion, hashes] = numbers(text);
  return { regions, blocksPerRegion, hashes };
}

test("hashes", () => {
  for (const [key, seed, words] of rows("Hashes", 11)) {
    const expected = Uint32Array.from(words.split(" "), (word) => Number.parseInt(word, 16));
    expect(hash128(JSON.parse(key), Number(seed))).toEqual(expected);
  }
});

test("hashes with normalisation or a secret", () => {
  for (const [key, options, length, words, check] of rows("Keys with", 6)) {
    const secret = +length ? Uint8Array.from({ length }, (_, i) => i) : undefined;
    const hasher = createHasher({ ...JSON.parse(options), secret });
    const expected = Int32Array.from(words.split(" "), (word) => Number.parseInt(word, 16));
    expect(hashAll("test", [JSON.parse(key)], hasher).words).toEqual(expected);
    expect(`${hasher.secretCheck ?? ""}`).toBe(check);
  }
});

test("one-way hashes", () => {
  for (const [key, seed, words] of rows("One-way hashes", 3)) {
    const expected = Int32Array.from(words.split(" "), (word) => Number.parseInt(word, 16));
    const hashed = hashAll("test", [JSON.parse(key)], createHasher({ seed: +seed }, true));
    expect(hashed.words).toEqual(expected);
  }
});

test("positions", () => {
  for (const [key, seed, layout, positions] of rows("Positions", 5)) {
    expect(positionsOf(JSON.parse(key), layoutOf(layout), Number(seed))).toEqual(
      numbers(positions),
    );
  }
});

test("layouts", () => {
  for (const [capacity, errorRate, layout] of rows("Layouts", 14)) {
    expect(planLayout({ capacity: +capacity, errorRate: +errorRate })).toEqual(layoutOf(layout));
  }
});

test("layers", () => {
  const layers = planLayers({ errorRate: 0.01 }, 1e10);
  for (const [layer, capacity, errorRate, layout] of rows("Layers", 7)) {
    const expected = { capacity: +capacity, errorRate: +errorRate, layout: layoutOf(layout) };
    expect(layers[layer - 1]).toEqual(expected);
  }
});

const files = [...section("Files").matchAll(/^(\w+) (\{\S+) (\S+)\n([^`]+)/gm)].map((match) =>
  match.slice(1),
);

test("every Bloom filter has a file", () => {
  expect(files.map(([variant]) => variant)).toEqual(
    expect.arrayContaining(["standard", "counting", "scalable"]),
  );
});

test.each(files)("a %s file with %s", (variant, options, keys, listing) => {
  const subject = SUBJECTS[variant];
  const hex = listing.replace(/00\*(\d+)/g, (_, count) => "00".repeat(count)).replace(/\s/g, "");
  const filter = subject.create(JSON.parse(options));
  filter.addAll(JSON.parse(keys));
  expect(Buffer.from(filter.toBytes()).toString("hex")).toBe(hex);
  const data = Buffer.from(hex, "hex").toString("base64");
  expect(filter.toJSON()).toEqual({ format: "maybeset", variant, data });
});
