// Pins docs/specs/replicated-format.md. What is stored must open in every later release: never edit these values.

import { CountingBloomFilter } from "@maybeset/counting";
import { expect } from "vitest";
import { reasonOf } from "../fixtures.js";
import { gate, keysOfFilter, test } from "./fleet.js";

const name = "a:{b}";
const { pointer, log, snapshot } = keysOfFilter("a%3A%7Bb%7D");
const create = () => new CountingBloomFilter({ capacity: 10, errorRate: 0.01, seed: 0x01020304 });

const HASHES = {
  apple: "c33838a177014a1e1f063a2e1f063a2e",
  中文: "7a0cc3332cd1725e78356bfa78356bfa",
  42: "a50f3ef0685111a8685111a8685111a8",
  pear: "c8c121662c04f6f22c04f6f22c04f6f2",
  plum: "1bc6d2e4255377032553770325537703",
};
const ONE_WAY_HASHES = {
  apple: "8509cc4b27d992220e14373b3cc2cd05",
  中文: "4f4dbd20d5352eb35756890da5969c9f",
  42: "623a568882508d0fccfe4ebfd9dd945b",
  pear: "074bbb16754ba4878aa026258400f8d2",
  plum: "ad8a40fe8c1553acee8875acfd506c18",
};
const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
/** A step, from the operation and count in hexadecimal. */
const stepWith =
  (hashes) =>
  (start, ...keys) =>
    start + keys.map((key) => hashes[key]).join("");

test("it writes version 1", async ({ fleet }) => {
  const step = stepWith(ONE_WAY_HASHES);
  const raw = await fleet.clientOf(fleet.server, "ioredis");
  const filter = await fleet.open({ name, create, leaseMs: 0x01020304 });
  const empty = await filter.toBytes();
  await Promise.all([
    filter.clear(),
    filter.add("apple"),
    filter.add("中文"),
    filter.has("apple"),
    filter.addIfAbsent(42),
    filter.delete("apple"),
  ]);
  await filter.once("pear", () => Promise.reject()).catch(() => {});
  await filter.once("pear", () => {});
  expect((await raw.keys("*")).sort()).toEqual([
    "maybeset:replicated:{a%3A%7Bb%7D}",
    "maybeset:replicated:{a%3A%7Bb%7D}:log",
    "maybeset:replicated:{a%3A%7Bb%7D}:snapshot",
  ]);

  const entries = await raw.xrangeBuffer(log, "-", "+");
  const ids = entries.map(([id]) => `${id}`);
  expect(ids.map((id) => /^(\d+)-\d{16}$/.exec(id)[1])).toEqual([
    "0",
    "164",
    "268",
    "372",
    "476",
    "580",
  ]);
  const process = entries[1][1][5].toString("hex", 0, 8);
  const bodies = [
    step("04000000") +
      step("01020000", "apple", "中文") +
      step("02010000", 42) +
      step("03010000", "apple"),
    ...["05", "08", "05", "07"].map((operation) => step(`${operation}010000`, "pear")),
  ].map((steps, i) => hex(`${process} 00000000 0${i + 1}000000 04030201 ${steps}`));
  expect(entries.map(([, fields]) => fields)).toEqual(
    ["", ...bodies].map((body, i) =>
      ["number", `${i}`, "after", ids[i - 1] ?? "", "entry", body].map((word) => Buffer.from(word)),
    ),
  );
  expect(await raw.hgetall(pointer)).toEqual({
    format: "1",
    head: ids[5],
    snapshot: ids[0],
    first: "0",
    last: "5",
    floor: "0",
    due: expect.stringMatching(/^\d+$/),
    full: expect.stringMatching(/^\d+$/),
  });
  const maker = await raw.hget(snapshot, "maker");
  const part = await raw.hgetBuffer(snapshot, `${maker}:0`);
  expect(part).toEqual(Buffer.from(empty));
  expect(part[11]).toBe(3);
  expect(await raw.hgetall(snapshot)).toEqual({
    maker,
    [`${maker}:0`]: expect.any(String),
    at: ids[0],
    parts: "1",
    variant: "counting",
    state: expect.stringMatching(
      /^{"time":\d{13},"writers":\[],"horizon":0,"claims":\[],"created":\d{13}}$/,
    ),
  });

  // A snapshot that is made while a key is claimed.
  const [started, ended] = [gate(), gate()];
  const working = filter.once("plum", () => {
    started.open();
    return ended.opened;
  });
  await started.opened;
  await raw.del(snapshot);
  await filter.add("apple");
  const { time, ...state } = JSON.parse(await raw.hget(snapshot, "state"));
  expect(state).toEqual({
    writers: [[`${process}00000000`, 6, time]],
    horizon: 0,
    claims: [[process, 0x01020304, hex(ONE_WAY_HASHES.plum).toString("base64")]],
    created: expect.any(Number),
  });
  ended.open();
  await working;
  await filter.drop();
  expect(await raw.hgetall(pointer)).toEqual({
    format: "1",
    dropped: expect.stringMatching(/^\d{13}$/),
  });
});

test("it reads version 1, and no other", async ({ fleet }) => {
  const step = stepWith(HASHES);
  const raw = await fleet.clientOf(fleet.server, "ioredis");
  const local = create();
  local.add("apple");
  const bytes = Buffer.from(local.toBytes());
  const [ada, bob] = ["aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb"];
  const claims = [[ada, 1500, hex(HASHES.plum).toString("base64")]];
  const state = { time: 1e12, writers: [[`${ada}00000001`, 7, 1e12]], horizon: 0, claims };
  const bodies = [
    // In the snapshot, and then resent.
    `${ada} 00000001 07000000 ffffff7f ${step("01010000", "apple")}`,
    `${ada} 00000001 07000000 ffffff7f ${step("01010000", "apple")}`,
    `${bob} 00000000 01000000 ffffff7f ${step("01020000", "中文", "中文")}${step("03010000", "中文")}`,
    // It claims neither key, since one is taken.
    `${bob} 00000000 02000000 ffffff7f ${step("02020000", 42, 42)}${step("05020000", "pear", "plum")}`,
  ].map(hex);
  const ids = ["1000-999999999000000"];
  for (const [i, body] of bodies.entries()) {
    ids.push(`${Number.parseInt(ids[i], 10) + body.length + 64}-${1e15 + i}`);
    await raw.xadd(log, ids[i + 1], "number", 20 + i, "after", ids[i], "entry", body);
  }
  const parts = { maker: "m", "m:0": bytes.subarray(0, 5), "m:1": bytes.subarray(5), parts: 2 };
  await raw.hset(snapshot, {
    ...parts,
    at: ids[1],
    variant: "counting",
    state: JSON.stringify(state),
  });
  const places = { head: ids[4], snapshot: ids[1], first: 20, last: 23, floor: 1000 };
  await raw.hset(pointer, { format: 1, ...places, due: 1e6, full: 2e6, dropped: 5 });

  const filter = await fleet.open({ name, create: undefined });
  local.addBatch(["中文", 42]);
  expect(await filter.toBytes()).toEqual(local.toBytes());
  expect(await filter.once("pear", () => {})).toBe(true);
  // A stored filter keeps its hash.
  const [[, finished]] = await raw.xrevrangeBuffer(log, "+", "-", "COUNT", 1);
  expect(finished[5].toString("hex", 20)).toBe(step("07010000", "pear"));
  // Years have passed, but count for one second. Half a second of the claim is left.
  const [[before]] = await raw.xrevrange(log, "+", "-", "COUNT", 1);
  expect(await filter.once("plum", () => {})).toBe(true);
  const [[after]] = await raw.xrevrange(log, "+", "-", "COUNT", 1);
  const [[firstOwn]] = await raw.xrange(log, `(${ids[4]}`, before, "COUNT", 1);
  expect(after.split("-")[1] - firstOwn.split("-")[1]).toBeGreaterThan(499_000);

  await raw.hset(pointer, "format", 2);
  expect(await reasonOf(fleet.open({ name, create }))).toBe("newer-version");
  expect(await reasonOf(filter.add("more"))).toBe("newer-version");
});
