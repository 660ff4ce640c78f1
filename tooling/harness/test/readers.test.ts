// The readers for a page answer as the classes do, and stay small.

import { gzipSync } from "node:zlib";
import { createHasher, saveBytes } from "@maybeset/core/internal";
import { readFilter as readStandard } from "@maybeset/standard/reader";
import { readFilter as readStatic } from "@maybeset/static/reader";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyKeys, anySettings, ids, RUNS, spellingsOf } from "../dist/arbitraries.js";
import { SUBJECTS } from "./subjects.ts";

const refusal = (reason, text = "") =>
  expect.objectContaining({ name: "FormatError", reason, message: expect.stringContaining(text) });

/** What a page ships if it imports this from that entry point. */
const bundleOf = (name, entry) =>
  buildSync({
    stdin: {
      contents: `export { ${name} } from "@maybeset/${entry}"`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles[0].text;

test("the remote reader takes at most 6 kB, minified and gzipped", () => {
  expect(gzipSync(bundleOf("openFilter", "static/remote")).length).toBeLessThanOrEqual(6000);
});

describe.each([
  ["standard", readStandard, "static"],
  ["static", readStatic, "standard"],
])("the %s reader", (name, readFilter, other) => {
  const { from } = SUBJECTS[name];
  const small = from(ids(8), { errorRate: 0.01, seed: 7 }).toBytes();

  test("takes at most 4.5 kB, minified and gzipped, and runs so", async () => {
    const text = bundleOf("readFilter", `${name}/reader`);
    expect(gzipSync(text).length).toBeLessThanOrEqual(4500);
    const bundled = await import(`data:text/javascript;base64,${btoa(text)}`);
    expect([7, 8].map(bundled.readFilter(small).has)).toEqual([true, false]);
  });

  test("opens a filter that remembers where its keys came from", () => {
    for (const source of [{ kind: "columns", names: ["email"] }, { kind: "rows" }]) {
      const { has } = readFilter(from(["1,Ann"], { errorRate: 1e-6, source }).toBytes());
      expect([has("1,Ann"), has("2,Bo")]).toEqual([true, false]);
    }
  });

  test("finds a whole row however it is quoted, and leaves the key as it is", () => {
    const rows = ['"1","Ann"', '"Lee, A";"b"', `"${"long".repeat(30_000)}",X`, '"say ""hi"""|"2"'];
    const filter = from(rows, { errorRate: 1e-9, source: { kind: "rows" }, normalize: ["trim"] });
    const { has } = readFilter(filter.toBytes());
    const bytes = Buffer.from(' 1,"Ann"');
    expect([...rows, "1,Ann", bytes, 'Lee, A;"b"'].every(has)).toBe(true);
    expect([has('"1,Ann"'), `${bytes}`]).toEqual([false, ' 1,"Ann"']);
  });

  test("answers as the class does, whatever the key and the normalisation", () => {
    const steps = fc.subarray(["trim", "lowercase", "nfc"]);
    const long = "Long ".repeat(30_000);
    const awkward = [" Ab\t", "\u00a0E\u0301\ufeff", "ΟΔΟΣ\ud800", "İ", long, "中".repeat(32_768)];
    const property = fc.property(anySettings, steps, anyKeys(30), (set, normalize, some) => {
      const keys = [...some, ...awkward, Uint8Array.of(32, 65, 255)];
      const filter = from(keys, { ...set, normalize });
      const reader = readFilter(filter.toBytes());
      expect(keys.flatMap(spellingsOf).every(reader.has)).toBe(true);
      const asked = [
        "ab",
        "é",
        " é",
        "οδος\ufffd",
        long.trim(),
        Uint8Array.of(97, 255),
        ...ids(50, 99),
      ];
      expect(asked.map(reader.has)).toEqual(asked.map((key) => filter.has(key)));
    });
    fc.assert(property, { ...RUNS, numRuns: 30 });
  });

  test("reads a file of several pieces from any view, and keeps a copy", () => {
    const saved = from(ids(300_000), { errorRate: 1e-12 }).toBytes();
    const bytes = Buffer.concat([Uint8Array.of(0), saved]).subarray(1);
    const readers = [readFilter(bytes), readFilter(saved.buffer)];
    bytes.fill(0);
    saved.fill(0);
    for (const { has } of readers)
      expect([0, 299_999, 300_000].map(has)).toEqual([true, true, false]);
    expect(readFilter(from([], { errorRate: 0.5 }).toBytes()).has("")).toBe(false);
  });

  test("reads what toJSON gave, as an object, a module or text", async () => {
    const json = from(ids(8), { errorRate: 0.01, seed: 7 }).toJSON();
    const text = JSON.stringify(json);
    const asModule = { __proto__: null, ...json, default: json };
    for (const saved of [json, asModule, text, `\ufeff ${text}\r\n`]) {
      expect([7, 8].map(readFilter(saved).has)).toEqual([true, false]);
    }
    expect(() => readFilter(text.slice(0, -1))).toThrow(refusal("not-a-filter"));
    expect(() => readFilter({ ...json, format: "other" })).toThrow(refusal("not-a-filter"));
    expect(() => readFilter({ ...json, data: "?" })).toThrow(refusal("damaged", "base64"));
    expect(() => readFilter({ ...json, data: json.data.slice(0, -8) })).toThrow(
      refusal("cut-short"),
    );
  });

  test("refuses a file that is cut short, has a bit flipped, or goes on", () => {
    for (let length = 0; length < small.length; length++) {
      expect(() => readFilter(small.subarray(0, length))).toThrow(refusal("cut-short"));
    }
    for (let bit = 0; bit < 8 * small.length; bit++) {
      const flipped = small.with(bit >> 3, small[bit >> 3] ^ (1 << (bit & 7)));
      expect(() => readFilter(flipped)).toThrow(refusal(expect.any(String)));
    }
    expect(() => readFilter(Uint8Array.of(...small, 0))).toThrow(refusal("damaged"));
  });

  test("refuses by name what it cannot read", () => {
    const keyed = from(["a"], { errorRate: 0.01, secret: new Uint8Array(16) }).toBytes();
    expect(() => readFilter(keyed)).toThrow(refusal("needs-secret", "made with a secret"));
    const foreign = SUBJECTS[other].from(["a"], { errorRate: 0.01 }).toBytes();
    expect(() => readFilter(foreign)).toThrow(refusal("other-variant", `@maybeset/${other}`));
    expect(() => readFilter(Buffer.from("<!doctype html>404"))).toThrow(refusal("not-a-filter"));
    const newer = saveBytes({
      kind: { id: small[10], name },
      hasher: createHasher(),
      parameters: { 99: [], ...(name === "standard" && { 2: [1, 1, 1] }) },
      sections: [new Int32Array(16)],
    });
    expect(() => readFilter(newer)).toThrow(refusal("newer-version", "parameter 99"));
    expect(() => readFilter("list.maybeset")).toThrow("Uint8Array or an ArrayBuffer");
    for (const key of [{}, null, 0.5, 2 ** 53, new Uint8Array(2 ** 26 + 1)]) {
      expect(() => readFilter(small).has(key)).toThrow("a key must be");
    }
  });
});
