// The guard's rules of thumb, case by case.

import { afterEach, expect, test, vi } from "vitest";
import { Backoff } from "../dist/health/backoff.js";
import { fold, isUsual } from "../dist/keys/fold.js";
import { Report } from "../dist/report.js";
import { isKnownRefusal } from "../dist/writes/refusals.js";

const UUID = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11";
const ULID = "01ARZ3NDEKTSV4RRFFQ69G5FAV";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

// Filters in Redis hold these forms: never edit them.
test.each([
  [
    "42",
    ["042", "+42", " 42\n", "42.0", "42.", "4.2E1", "4200e-2", "0x2A", "0b101010", "4_2", "４２"],
  ],
  ["0", ["-0", "0.0", "000", ".0e5"]],
  ["-0.015", ["-.0150", "-15e-3"]],
  ["9007199254740993", ["09007199254740993", "0x20000000000001"]],
  ["1", ["00000000-0000-0000-0000-000000000001", `${"0".repeat(31)}1`]],
  [UUID, [UUID.toUpperCase(), `{${UUID}}`, `urn:uuid:${UUID}`, UUID.replaceAll("-", "")]],
  [ULID, [ULID.toLowerCase(), `${ULID} `]],
  ["7", [`${"0".repeat(25)}7`, `0B${"0".repeat(21)}111`]],
  ["ann@x", ["Ann@X", "ann@x  ", "Änn@x", "a\u0308nn@x", "a\u200bnn@x"]],
  ["strasse", ["Straße", "STRAẞE"]],
  ["istanbul", ["İstanbul", "ıstanbul"]],
  ["1e100", ["1E+100", `1${"0".repeat(100)}`, "0.01e102"]],
  ["15e-101", ["1.5e-100"]],
  ["infinity", ["+Inf", "Infinity"]],
  ["10.0.0.1", ["10.0.0.1/32", "010.0.0.01"]],
  ["10.1.0.0/16", ["10.1/16"]],
  ["2001:db8::1", ["2001:DB8:0:0:0:0:0:0001/128"]],
  ["user42", ["user۴۲", "us\u0001er42", "user㊷"]],
  ["さくら", ["サクラ", "ｻｸﾗ"]],
  ["ганна", ["Ґанна", "ГАННА"]],
  ["lodz aero", ["Łódź Ærø"]],
  ["οδος", ["ΟΔΟΣ", "οδός"]],
])("the folded form %s", (form, spellings) => {
  expect([form, ...spellings].map(fold)).toEqual([form, ...spellings].fill(form));
});

test("other keys are their own folded form", () => {
  const keys = [
    "",
    "-",
    ".",
    "e5",
    "1e999",
    "1.2.3",
    "12:30",
    "4-2",
    "a_b",
    "user:7",
    "中文",
    "0x",
  ];
  expect(keys.map(fold)).toEqual(keys);
});

test("the quick test passes the usual ids, and none that has another folded form", () => {
  expect(["42", UUID, ULID, "ann@x", "user:7", "9z"].map(isUsual)).not.toContain(false);
  const parts = [
    "",
    "0",
    "7",
    "a",
    "e",
    "x",
    "0x",
    "0o",
    "0b",
    "z",
    "Z",
    "-",
    "+",
    ".",
    "_",
    " ",
    "{",
    "}",
  ];
  parts.push("urn:uuid:", UUID, UUID.replaceAll("-", ""), UUID.replace(/[a-f]/g, "1"));
  parts.push(
    ULID.slice(1),
    ULID.slice(1).toLowerCase(),
    "E1",
    "0B",
    "1".repeat(23),
    ":",
    "/",
    "inf",
  );
  const texts = parts.flatMap((a) => parts.flatMap((b) => parts.map((c) => a + b + c)));
  expect(texts.filter((text) => isUsual(text) && fold(text) !== text)).toEqual([]);
});

const wrapped = (field, inner) => Object.assign(new Error("a query failed"), { [field]: inner });

// These shapes were seen with mysql2 3 on MySQL 9.6, and with Mongoose 8 on MongoDB 8.3.
const duplicate = (sql) => ({ code: "ER_DUP_ENTRY", errno: 1062, sqlState: "23000", sql });
const truncated = (row) => ({
  code: "WARN_DATA_TRUNCATED",
  errno: 1265,
  sqlState: "01000",
  message: `Data truncated for column 'k' at row ${row}`,
});
const bulk = (counts) => ({
  code: 11_000,
  writeErrors: [{}],
  result: { insertedCount: 0, modifiedCount: 0, upsertedCount: 0, ...counts },
});

test.each([
  ["pg: a unique violation", true, { code: "23505" }],
  ["pg: a serialization failure", true, { code: "40001" }],
  ["pg: completion unknown", false, { code: "40003" }],
  ["pg: a cancelled statement", false, { code: "57014" }],
  ["pg: a broken connection", false, { code: "08006" }],
  ["mysql2: a duplicate", true, duplicate("insert into t(u) values ('a')")],
  [
    "mysql2: one whose text looks like more rows",
    true,
    duplicate("insert into `select` values ('\\'),(')"),
  ],
  ["mysql2: a duplicate among rows", false, duplicate("insert into t(u) values ('b'), ('a')")],
  ["mysql2: rows around a comment", false, duplicate("insert into t values (1) /* x */, (2)")],
  ["mysql2: rows on commented lines", false, duplicate("insert into t values (1), -- x\n(2)")],
  ["mysql2: a quote in a comment", false, duplicate("# Ann's\ninsert into t values (1),('a')")],
  ["mysql2: rows in a comment that runs", false, duplicate("insert into t values /*! (1),(2) */")],
  ["mysql2: one row with a comment", true, duplicate("insert into t values (1) /* table t */")],
  [
    "mysql2: a bad JSON path among rows",
    false,
    { errno: 3143, sqlState: "42000", sql: "insert into t values (1),(json_extract(a, b))" },
  ],
  [
    "mysql2: an unknown column among rows",
    true,
    { errno: 1054, sqlState: "42S22", sql: "insert into t(x) values (1),(2)" },
  ],
  ["mysql2: one in a select", false, duplicate("insert into t(u) select u from s")],
  [
    "mysql2: one in a second statement",
    false,
    duplicate("insert into t set u=1; insert into t set u=1"),
  ],
  ["mysql2: one in an unknown statement", false, duplicate(undefined)],
  ["mysql2: a check", true, { errno: 3819, sqlState: "HY000", sql: "insert into t values (0)" }],
  [
    "mysql2: a check among rows",
    false,
    { errno: 3819, sqlState: "HY000", sql: "insert into t values (1),(0)" },
  ],
  ["mysql2: data truncated", true, truncated(1)],
  ["mysql2: data truncated in a later row", false, truncated(2)],
  [
    "mysql2: a deadlock",
    true,
    { errno: 1213, sqlState: "40001", sql: "insert into t values (1),(2)" },
  ],
  ["mysql2: an error in the commit", false, { errno: 1180, sqlState: "HY000" }],
  ["mysql2: a time-out", false, { code: "PROTOCOL_SEQUENCE_TIMEOUT" }],
  ["Prisma: a unique violation", true, { code: "P2002" }],
  ["Prisma: a time-out", false, { code: "P1008" }],
  ["Prisma: a transaction that expired", false, { code: "P2028" }],
  ["Drizzle", true, wrapped("cause", { code: "23505" })],
  ["Drizzle: a reset connection", false, wrapped("cause", { code: "ECONNRESET" })],
  ["Sequelize", true, wrapped("original", { code: "23505" })],
  ["SQLite", true, { code: "SQLITE_CONSTRAINT_UNIQUE" }],
  ["node:sqlite: a duplicate", true, { code: "ERR_SQLITE_ERROR", errcode: 2067 }],
  ["node:sqlite: a wrong type", true, { code: "ERR_SQLITE_ERROR", errcode: 20 }],
  ["node:sqlite: a failing disk", false, { code: "ERR_SQLITE_ERROR", errcode: 1034 }],
  ["MongoDB: a duplicate, as from create([a, b])", false, { code: 11_000, index: 0 }],
  ["MongoDB: one that stops a bulk write at once", true, bulk({})],
  ["MongoDB: one after an insert", false, bulk({ insertedCount: 1 })],
  ["MongoDB: one after an upsert", false, bulk({ upsertedCount: 1 })],
  ["MongoDB: one after an update", false, bulk({ modifiedCount: 1 })],
  ["Mongoose: a failed validation", true, { name: "ValidationError", errors: { email: {} } }],
  ["another library's validation", false, { name: "ValidationError", errors: ["bad reply"] }],
  ["MongoDB: a write concern", false, { code: 64 }],
  ["a guard's write that never began", true, { code: "MAYBESET_WRITE_FAILED", committed: false }],
  ["one that was committed", false, { code: "MAYBESET_WRITE_FAILED", committed: true }],
  ["Node", false, { code: "EPIPE" }],
  ["no error at all", false, undefined],
])("whether it is a refusal: %s", (_, expected, error) => {
  expect(isKnownRefusal(error)).toBe(expected);
});

test("a rebuild that the user asks for waits only after a failure", () => {
  vi.useFakeTimers();
  const backoff = new Backoff();
  for (let scans = 0; scans < 2; scans++) backoff.rest(performance.now(), 1000, false);
  expect([backoff.isResting(), backoff.isResting(true)]).toEqual([true, false]);
  backoff.rest(performance.now(), 1000, true);
  expect(backoff.isResting(true)).toBe(true);
});

test("without onEvent, the first missed row is warned of", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const report = new Report();
  for (const key of [1, 2]) await report.emit({ type: "missed-row", key });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/lacked/), "MaybesetGuardWarning"]]);
});

test("an onEvent that throws causes a warning, and no rejection", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  await new Report(() => Promise.reject(new Error("a typo"))).emit({ type: "available" });
  expect(warn.mock.calls[0][0]).toMatch(/onEvent threw.*a typo/);
});

test("without onEvent, each outage that lasts is warned of once", () => {
  vi.useFakeTimers();
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const report = new Report();
  const counts = [5, 12, 12].map((seconds) => {
    for (let second = 0; second < seconds; second++) {
      report.unavailable("timeout");
      vi.advanceTimersByTime(1000);
    }
    report.available();
    return warn.mock.calls.length;
  });
  expect(counts).toEqual([0, 1, 2]);
});
