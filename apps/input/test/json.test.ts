import { expect, it } from "vitest";
import { keysIn, outcome, read } from "./read.ts";

const id = { fields: ["id"] };
const ids = (...values) => keysIn(values.map((value) => `{"id":${value}}\n`).join(""), id);

it("keeps every digit of a number", async () => {
  const numbers = ["9007199254740993", "9007199254740992", "0.1000000000000000000001"];
  expect(await ids(...numbers)).toEqual(numbers);
  expect(await ids("1e999", "10e998", "2e-999")).toEqual(["1e999", "1e999", "2e-999"]);
});

it("gives one key for one value, however it is written", async () => {
  expect(await ids("7", '"7"', "7.0", "0.7e1", "70E-1")).toEqual(Array(5).fill("7"));
  expect(await ids("-0", "1e3", "-0.0250", "12.5")).toEqual(["0", "1000", "-0.025", "12.5"]);
  expect(await ids('"\\u00e9"', '"é"', '"\\ud83d\\udc15\\/"')).toEqual(["é", "é", "🐕/"]);
  expect(await ids('{ "a": [1, "x \\" y"] }', "true")).toEqual(['{"a":[1,"x \\" y"]}', "true"]);
});

it("takes only the field itself", async () => {
  const lines = ['{"note":"\\"id\\":1","user":{"id":2},"id":3}', '{"user":{"id":4}}'];
  expect(await keysIn(lines.join("\n"), id)).toEqual(["3"]);
  expect(await keysIn(lines.join("\n"), { fields: ["user.id", "id"] })).toEqual(["2\x003", "4\0"]);
});

it("follows names with dots, and the items of arrays", async () => {
  const lines = '{"a":{"b":[5,6]}}\n{"a.b.1":7}\n{"a":{"b.1":8}}';
  expect(await keysIn(lines, { fields: ["a.b.1"] })).toEqual(["6", "7", "8"]);
});

it("finds no key in a field that is missing, null or empty", async () => {
  const keyless = ["{}\n", '{"id":null}\n', '{"id":""}\n'];
  expect(await read(`${keyless.join("")} \n`, id)).toMatchObject({ keys: [], keyless });
});

it("passes over the NaN and Infinity that Python writes", async () => {
  expect(await keysIn('{"id":1,"x":NaN,"y":[Infinity,-Infinity]}\n', id)).toEqual(["1"]);
  expect(await ids("NaN", "Infinity", "-Infinity")).toEqual(["Infinity", "-Infinity"]);
  expect((await outcome('{"id":1,"x":Nan}', id)).problem).toBe("not-json");
});

it.for([
  ['[{"id":1}]', /^line 1 is a JSON array/],
  ['{"id":1}\r\n\r\n[2]', /^line 3 is a JSON array/],
  ['{"id":1}\n{"id":2,}', /^line 2 is not JSON: unexpected "}"/],
  ['{\n  "id": 1\n}', /^line 1 is not JSON: it ends too soon/],
  ["id,name", /^line 1 is not a JSON object/],
  [`{"id":${"[".repeat(100_000)}`, /^line 1 is nested more than 1,000 deep/],
])("refuses line %#, with the cause", async ([text, message]) => {
  expect((await outcome(text, id)).message).toMatch(message);
});
