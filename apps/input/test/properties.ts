// Our readers against csv-parse, JSON.parse and a regular expression, however the input is cut.

import { deepStrictEqual as same } from "node:assert";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { everyCut, outcome } from "./read.ts";

export const cutting = { every: 1 };
let inputs = 0;

async function atEveryCut(input, options) {
  const whole = await outcome(input, options);
  // Cuts take a hundred times as long, so a fuzz that wants many inputs gives them to a few.
  if (++inputs % cutting.every !== 0) return whole;
  for (const cuts of everyCut(input)) {
    for (const handsOver of [false, true]) {
      const cut = await outcome(input, { ...options, cuts, handsOver });
      // Whether all records end with a delimiter is judged by those that have arrived. So a stream
      // may accept a row that a file refuses as too wide, and the caller then checks that reading.
      if (whole.problem !== "wide-row") same(cut, whole);
      else if (!cut.problem) return cut;
    }
  }
  return whole;
}

const textOf = (units, maxLength) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength, size: "max" });
const ending = fc.constantFrom("\n", "\r\n", "\r");

const lines = fc.asyncProperty(
  textOf(["a", "b", " ", "\t", "\v", '"', "\r", "\n", "\r\n", "\ufeff", "é", "🐕"], 24),
  fc.boolean(),
  async (text, hasNul) => {
    const all = text.split(/\r\n?|\n/);
    const got = await atEveryCut(hasNul ? `${text}\0` : text, {});
    if (hasNul) return same([got.problem, got.line], ["nul", all.length]);
    same(got.keys, all.map((line) => line.replace(/^\ufeff+/, "")).filter(Boolean));
  },
);

const cellText = textOf(["a", "b", " ", ",", ";", "\t", '"', "\n", "\r", "\r\n", "é", "狗"], 5);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const cell = fc.oneof(
  cellText.map(quoted),
  textOf(["a", "b", "é", " "], 9),
  textOf(["a", '"'], 3).map((text) => `x${text}`),
);
const soundBody = (delimiter) =>
  fc
    .array(fc.tuple(fc.array(cell, { maxLength: 3 }), ending), { maxLength: 4 })
    .map((rows) => rows.map(([cells, end]) => cells.join(delimiter) + end).join(""));
const anyBody = (delimiter) =>
  textOf(["a", "b", " ", delimiter, delimiter, '"', '"', "\n", "\r", "\r\n", "é"], 24);

function parseCsv(body, delimiter, relax_quotes) {
  const record_delimiter = ["\r\n", "\n", "\r"];
  return parse(body, { delimiter, record_delimiter, relax_quotes, relax_column_count: true });
}

const tables = fc.asyncProperty(
  fc.constantFrom(",", ";", "\t", "|").chain((delimiter) =>
    fc.record({
      delimiter: fc.constant(delimiter),
      body: fc.oneof(soundBody(delimiter), anyBody(delimiter)),
      indexes: fc.array(fc.nat(2), { minLength: 1, maxLength: 2 }),
      end: fc.constantFrom("\n", "\r\n"),
    }),
  ),
  async ({ delimiter, body, indexes, end }) => {
    const names = ["one", "two", "three"];
    const head = names.join(delimiter) + end;
    const got = await atEveryCut(head + body, {
      columns: indexes.map((i) => names[i]),
      quote: '"',
    });
    if (got.problem) {
      // Only what a strict parser refuses too, or a row that is wider than the header.
      if (throwsIn(() => parseCsv(body, delimiter, false))) return;
      const isWide = parseCsv(body, delimiter, false).some((row) => row.length > names.length);
      return same([got.problem, isWide], ["wide-row", true]);
    }
    const rows = parseCsv(body, delimiter, true).filter((row) => row.some((text) => text.trim()));
    const blank = (row) => row.every((text) => !text.trim());
    // Rows of tabs or quoted line breaks alone are kept, though they are blank.
    const kept = got.records.map((record) => parseCsv(record, delimiter, true)[0]);
    same(got.head, head);
    same(
      rows.some((row) => row.slice(names.length).some((text) => /[^\s"]/.test(text))),
      false,
    );
    same(
      kept.filter((row) => !blank(row)),
      rows,
    );
    const parts = kept.map((row) => indexes.map((i) => row[i] ?? ""));
    same(
      got.keys,
      parts.filter((key) => key.some(Boolean)).map((key) => key.join("\0")),
    );
    same(got.keyless.length, kept.length - got.keys.length);
    // Byte for byte and in order, but for the ending that the last one may lack.
    got.records.reduce((from, record, i) => {
      const isLast = i === got.records.length - 1 && !/[\r\n]$/.test(body);
      const at = body.indexOf(isLast ? record.replace(/\r?\n$|\r$/, "") : record, from);
      same(at >= 0, true);
      return at + record.length;
    }, 0);
  },
);

const throwsIn = (action) => {
  try {
    action();
    return false;
  } catch {
    return true;
  }
};

const space = fc.constantFrom("", "", "", " ", "\t ");
const STRING_UNITS = ["a", "id", "é", "🐕", " ", ":", "{", '\\"', "\\\\", "\\/", "\\n", "\\u00e9"];
const string = textOf([...STRING_UNITS, "\\ud83d", "\\uDC15", "\\u0041"], 4).map((s) => `"${s}"`);
const name = fc.constantFrom('"a"', '"a"', '"id"', '"id"', '"\\u0069d"', '"a.id"', '"0"', '"b"');
const number = fc.oneof(
  fc.integer().map(String),
  fc.constantFrom("0", "-0", "-0.0", "7.0", "0.7e1", "1E+3", "1.50", "-25e-3", "0e5", "100"),
);
const padded = (token) => fc.tuple(space, token, space).map((parts) => parts.join(""));
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(string, number, fc.constantFrom("true", "false", "null")),
    tie("object"),
    fc.array(padded(tie("value")), { maxLength: 2 }).map((items) => `[${items}]`),
  ),
  object: fc
    .array(fc.tuple(padded(name), padded(tie("value"))), { maxLength: 3 })
    .map((members) => `{${members.map((member) => member.join(":"))}}`),
}));
const typo = fc.constantFrom("", ...'"\\,:{}[]0-.eu\t\x01tx ');
const damaged = fc.tuple(object, fc.nat(), fc.nat(1), typo).map(([text, where, cut, put]) => {
  const signs = [...text];
  signs.splice(where % (signs.length + 1), cut, put);
  return signs.join("");
});

const member = (value, key) =>
  typeof value === "object" && value !== null && Object.hasOwn(value, key) ? value[key] : null;
const PATHS = {
  id: (value) => member(value, "id"),
  "a.id": (value) => member(member(value, "a"), "id") ?? member(value, "a.id"),
  "a.0": (value) => member(member(value, "a"), "0") ?? member(value, "a.0"),
};

const json = fc.asyncProperty(
  fc.array(fc.tuple(padded(fc.oneof(object, object, damaged)), ending), { maxLength: 2 }),
  fc.constantFrom(...Object.keys(PATHS)),
  async (rows, path) => {
    const got = await atEveryCut(rows.flat().join(""), { fields: [path] });
    const isObject = (line) => /^[ \t]*\{/.test(line) && !throwsIn(() => JSON.parse(line));
    const bad = rows.findIndex(([line]) => !isObject(line));
    if (bad >= 0) return same(got.line, bad + 1);
    same(
      got.records,
      rows.map((row) => row.join("")),
    );
    const values = rows.map(([line]) => PATHS[path](JSON.parse(line)));
    const due = values.filter((value) => value !== null && value !== "");
    same(got.keys.length, due.length);
    for (const [i, value] of due.entries()) {
      const key = got.keys[i];
      if (typeof value === "string") same(key, value.toWellFormed());
      else if (typeof value === "number") same(Number(key) + 0, value + 0);
      else same(JSON.parse(key), value);
    }
  },
);

export const properties = { lines, tables, json };
