import { createHasher, hashAll } from "@maybeset/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const rows = { source: { kind: "rows" } };
const hashes = (keys, options = {}) => [...hashAll("test", keys, createHasher(options)).words];

test.each([
  ['"1","Ann",""', "1,Ann,"],
  ['"2,5";"a\nb"', "2,5;a\nb"],
  ['"Lee, A","a;b"', '"Lee, A",a;b'],
  ['"say ""hi"""\t"x"', '"say ""hi"""\tx'],
  ['"a"', "a"],
  ['"a;b"', '"a;b"'],
  ['5",",6"|"open', '5",",6"|"open'],
])("the row %j has the key %j", (row, key) => {
  expect(hashes([row], rows)).toEqual(hashes([key]));
});

test("two rows are one key just when their cells are the same", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a,;|"\né'), maxLength: 3 });
  const cells = fc.array(fc.tuple(text, fc.boolean()), { minLength: 2, maxLength: 3 });
  const cellsByKey = new Map();
  const property = fc.property(cells, (cells) => {
    const write = (alwaysQuotes) =>
      cells
        .map(([text, isQuoted]) =>
          alwaysQuotes || isQuoted || /[;"\n]/.test(text)
            ? `"${text.replaceAll('"', '""')}"`
            : text,
        )
        .join(";");
    const key = `${hashes([write(false)], rows)}`;
    expect(`${hashes([write(true)], rows)}`).toBe(key);
    const texts = cells.map(([text]) => text);
    expect(cellsByKey.get(key) ?? texts).toEqual(texts);
    cellsByKey.set(key, texts);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("quotes go after the other steps, in keys of any length", () => {
  for (const length of [1, 98_290, 98_300, 98_310, 200_000]) {
    for (const letter of ["x", "É"]) {
      const text = letter + "x".repeat(length);
      expect(hashes([`"${text}","b"`], rows)).toEqual(hashes([`${text},b`]));
      const options = { ...rows, normalize: ["trim", "lowercase"] };
      expect(hashes([` "${text}","B"`], options)).toEqual(hashes([`${text.toLowerCase()},b`]));
    }
  }
});

test("packed keys may overlap", () => {
  const packed = { bytes: Buffer.from('"a","b"'), starts: [0, 0, 4], ends: [7, 3, 7] };
  expect(hashes(packed, rows)).toEqual(hashes(["a,b", "a", "b"]));
});

test("a source has to be one of the three kinds", () => {
  for (const source of ["email", { kind: "columns", names: [] }, { kind: "fields", names: [""] }]) {
    expect(() => createHasher({ source })).toThrow(/^source must be/);
  }
});
