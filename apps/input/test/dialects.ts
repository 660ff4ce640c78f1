// Writes random tables in random dialects. The reader gives their keys or refuses, and with the
// dialect named in full it never refuses.

import { deepStrictEqual as same } from "node:assert";
import fc from "fast-check";
import { outcome } from "./read.ts";

const TEXTS = ["Ann", "Lee, Bo", "a;b", "x|y", 'say "hi"', '5"', '"Open', "it's", "A St\nYork"];
const COLUMNS = [
  fc.nat(99).map(String),
  fc.nat(99).map((n) => `${n},5`),
  fc.constantFrom("a@x", "b@x", "2025-01-06", ""),
  fc.constantFrom("York", "Hull", "Köln"),
  fc.constantFrom("Lee, Ann", "Ray, Bo"),
  fc.constantFrom('"Open', '5"', "Ann"),
  fc.constantFrom(...TEXTS, "a\tb", "1,2\n3,4", "C:\\", "狗", ""),
];
const NAMES = ["id", "name", "note", "town"];

const doubled = (text, quote) => quote + text.replaceAll(quote, quote + quote) + quote;
const isSpecial = (text, ...signs) => [...signs, "\n"].some((sign) => text.includes(sign));

/** How each kind of program writes a cell, and the options that say so. */
const WRITERS = {
  minimal: [
    (text, sign) => (isSpecial(text, sign, '"') ? doubled(text, '"') : text),
    { quote: '"' },
  ],
  all: [(text) => doubled(text, '"'), { quote: '"' }],
  plain: [(text) => text, { quote: "none" }],
  escaped: [(text) => `"${text.replace(/["\\]/g, "\\$&")}"`, { quote: '"', escape: "\\" }],
  single: [
    (text, sign) => (isSpecial(text, sign, "'") ? doubled(text, "'") : text),
    { quote: "'" },
  ],
};

const table = fc.array(fc.constantFrom(...COLUMNS), { minLength: 1, maxLength: 4 }).chain((kinds) =>
  fc.record({
    rows: fc.array(fc.tuple(...kinds), { minLength: 1, maxLength: 8 }),
    index: fc.nat(kinds.length - 1),
    delimiter: fc.constantFrom(",", ";", "\t", "|"),
    writer: fc.constantFrom(...Object.keys(WRITERS)),
    title: fc.constantFrom("", "", "Staff", "Staff, March"),
    ending: fc.constantFrom("\n", "\r\n"),
    dropsEmptyEnds: fc.boolean(),
    isByName: fc.boolean(),
    cut: fc.nat(200),
  }),
);

export const tally = { read: 0, refused: 0 };

export const dialects = fc.asyncProperty(table, async (given) => {
  const { index, delimiter, writer, title, ending, dropsEmptyEnds, isByName, cut } = given;
  const [write, quoting] = WRITERS[writer];
  const rows = given.rows.filter((row) => row.some(Boolean));
  const width = given.rows[0].length;
  fc.pre(rows.length > 0);
  fc.pre(writer !== "plain" || !rows.flat().some((text) => isSpecial(text, delimiter)));
  const lineOf = (row) => {
    const cells = dropsEmptyEnds ? row.slice(0, row.findLastIndex(Boolean) + 1) : row;
    return cells.map((text) => write(text, delimiter)).join(delimiter) + ending;
  };
  const lines = [NAMES.slice(0, width), ...rows].map(lineOf);
  const text = (title && title + ending) + lines.join("");
  const keys = rows.map((row) => row[index]).filter(Boolean);
  const columns = [isByName ? NAMES[index] : `${index + 1}`];
  const options = { name: delimiter === "\t" ? "a.tsv" : "a.csv", columns, cuts: [cut] };

  const named = { ...options, ...quoting, delimiter, skipLines: title ? 1 : 0 };
  same((await outcome(text, named)).keys, keys);

  // Some files are also sound in the usual dialect, with other text, and no reader can tell.
  // In plain TSV with short rows or one column, `"Open` above `5"` is also a cell of two lines.
  const isPlainTsv = writer === "plain" && delimiter === "\t";
  const mayJoin = (dropsEmptyEnds || width === 1) && text.includes('"Open');
  const isUsual = writer === "minimal" || writer === "all" || (isPlainTsv && !mayJoin);
  const known = isUsual ? options : { ...options, ...quoting };

  // With the whole row as the key, the title and the header are records too.
  const whole = await outcome(text, { ...known, columns: [] });
  tally[whole.problem ? "refused" : "read"]++;
  if (whole.problem) same([whole.line > 0, whole.remedies.length > 0], [true, true], whole.message);
  else same(whole.records, [...(title ? [title + ending] : []), ...lines]);

  // Nor can one tell a title from a header above records that are no wider.
  fc.pre(isByName || !title || (width > 1 && !title.includes(delimiter) && !dropsEmptyEnds));
  const got = await outcome(text, known);
  tally[got.problem ? "refused" : "read"]++;
  if (got.problem) same([got.line > 0, got.remedies.length > 0], [true, true], got.message);
  else same(got.keys, keys);
});
