// What only the windowed filter does. The laws for time are in the harness.

import { CONTENTS } from "@maybeset/core/internal";
import { CuckooTable, Region } from "@maybeset/cuckoo/internal";
import { kind, WindowedFilter } from "@maybeset/windowed";
import { afterEach, expect, test, vi } from "vitest";

const HOUR = 3_600_000;
const START = Date.UTC(2027, 0, 1);
const ids = (count, from = 0) => new Float64Array(count).map((_, i) => from + i);
const ones = (answers) => answers.reduce((sum, answer) => sum + answer, 0);

function onClock(options = {}) {
  const clock = { time: START, now: () => clock.time };
  const filter = new WindowedFilter({
    errorRate: 1e-9,
    windowMs: HOUR,
    now: clock.now,
    ...options,
  });
  return { clock, filter };
}

afterEach(() => vi.useRealTimers());

test("by default it goes by Date.now, also a fake one", () => {
  const filter = new WindowedFilter({ errorRate: 1e-9, windowMs: HOUR });
  vi.useFakeTimers();
  filter.add("key");
  vi.advanceTimersByTime(HOUR);
  expect(filter.has("key")).toBe(true);
  vi.advanceTimersByTime(HOUR / 8);
  expect(filter.has("key")).toBe(false);
});

test("a steady million keys a window, at 1e-6, take at most 90 bits each", () => {
  const { clock, filter } = onClock({ errorRate: 1e-6 });
  for (let step = 0; step < 300; step++, clock.time += HOUR / 100) {
    filter.addBatch(ids(10_000, 10_000 * step));
    expect((8 * filter.byteLength) / 1e6).toBeLessThanOrEqual(90);
  }
  expect(ones(filter.hasBatch(ids(1e6, 2e6)))).toBe(1e6);
  expect(ones(filter.hasBatch(ids(1e6, 8e5)))).toBeLessThan(5);
});

test.each([1000, 50_000, 300_000])("its plan for %s keys is what a steady flow takes", (keys) => {
  const { clock, filter } = onClock();
  let most = 0;
  for (let step = 0; step < 120; step++, clock.time += HOUR / 40) {
    filter.addBatch(ids(keys / 40, (step * keys) / 40));
    most = Math.max(most, filter.byteLength);
  }
  expect(kind.plan({ errorRate: 1e-9 }, keys).byteLength / most).toBeCloseTo(1, 1);
  expect(kind.plan({ errorRate: 1e-9, capacity: 5e9 }, keys).fits).toBe(false);
});

test("a table too large for one sweep stays exact, however seldom it is called", () => {
  const { clock, filter } = onClock();
  filter.addAll(ids(2_000_000));
  // One key keeps it from ever being empty, while the stamps of the others come round again.
  for (let step = 0; step < 2; step++) {
    clock.time += HOUR;
    filter.add("kept");
  }
  clock.time += HOUR / 8;
  expect(ones(filter.peekBatch(ids(100_000), clock.time))).toBe(0);
  const loaded = WindowedFilter.fromBytes(filter.toBytes(), { now: clock.now });
  for (const each of [filter, loaded]) {
    expect(ones(each.addIfAbsentBatch(ids(100_000)))).toBe(100_000);
    expect(ones(each.hasBatch(ids(200_000)))).toBe(100_000);
    expect(each.estimatedKeyCount()).toBe(100_001);
  }
  expect(Buffer.from(filter.toBytes()).equals(loaded.toBytes())).toBe(true);
});

test("with one call a slice, the sweep still reaches the last region", () => {
  const { clock, filter } = onClock();
  // As a huge burst leaves it, part swept: more small regions than one call sweeps, and a large one.
  const window = filter[CONTENTS];
  const cells = 1 << window.shape.cellBits;
  const regionAt = (start) =>
    new Region(window.shape, 4, { start, end: start + 1, level: start === cells - 1 ? 8 : 0 });
  window.table = new CuckooTable(Array.from({ length: cells }, (_, start) => regionAt(start)));
  for (let slice = 0; slice < 20; slice++, clock.time += HOUR / 8) filter.add("kept");
  expect(window.table.regionOfCell(cells - 1).level).toBe(0);
  expect(filter.has("kept")).toBe(true);
});

test("after a run with the clock a day ahead, a saved filter forgets again", () => {
  const { clock, filter } = onClock();
  clock.time = START + 24 * HOUR;
  filter.add("early");
  let bytes = filter.toBytes();
  const run = (time, key) => {
    clock.time = time;
    const loaded = WindowedFilter.fromBytes(bytes, { now: clock.now });
    const isNew = loaded.addIfAbsent(key);
    bytes = loaded.toBytes();
    return isNew;
  };
  expect([run(START, "key"), run(START + HOUR, "early")]).toEqual([true, false]);
  expect([run(START + 1.125 * HOUR, "key"), run(clock.time, "early")]).toEqual([true, true]);
});

test("one run with the clock a day behind costs no key", () => {
  const { clock, filter } = onClock();
  filter.addAll(ids(300_000));
  clock.time = START - 24 * HOUR;
  filter.add("behind");
  const loaded = WindowedFilter.fromBytes(filter.toBytes(), { now: clock.now });
  for (const each of [filter, filter.clone(), loaded]) {
    clock.time = START + HOUR;
    expect([ones(each.hasBatch(ids(300_000))), each.has("behind")]).toEqual([300_000, true]);
    clock.time += HOUR / 8;
    expect(each.estimatedKeyCount()).toBe(0);
  }
});

test("a save that is under way when the clock is set back keeps its keys", async () => {
  const { clock, filter } = onClock();
  filter.addAll(ids(300_000));
  const chunks = [];
  for (const chunk of filter.toChunks()) {
    clock.time = START - 24 * HOUR;
    filter.has(chunks.push(chunk));
  }
  const loaded = await WindowedFilter.fromChunks(chunks, { now: clock.now });
  expect(ones(loaded.hasBatch(ids(300_000)))).toBe(300_000);
});

test("keys that are added while Date.now() is 0, as in workerd, count from the first request", () => {
  vi.useFakeTimers({ now: START - 0.9 * HOUR });
  const create = () => new WindowedFilter({ errorRate: 1e-9, windowMs: HOUR });
  const saved = create();
  saved.add("saved");
  vi.setSystemTime(0);
  const filters = [create(), WindowedFilter.fromBytes(saved.toBytes())];
  for (const filter of filters) filter.add("early");
  const answersAt = (time) => {
    vi.setSystemTime(time);
    return filters.map((filter) => filter.has("early"));
  };
  expect(answersAt(START)).toEqual([true, true]);
  expect(answersAt(START + HOUR)).toEqual([true, true]);
  expect(answersAt(START + 1.125 * HOUR)).toEqual([false, false]);
});

test("a fake clock that starts at 0 is believed", () => {
  vi.useFakeTimers({ now: 0 });
  const filter = new WindowedFilter({ errorRate: 1e-9, windowMs: HOUR });
  filter.add("key");
  vi.advanceTimersByTime(1000 * HOUR);
  expect(filter.has("key")).toBe(false);
});

test("a large filter and a small one have the same union either way round", () => {
  const { clock, filter: large } = onClock();
  const { filter: small } = onClock({ now: clock.now });
  large.addAll(ids(600_000));
  clock.time += HOUR / 2;
  small.addAll(ids(60_000, 570_000));
  const [union, reversed] = [large.union(small), small.union(large)];
  expect(union.equals(reversed)).toBe(true);
  expect(ones(reversed.hasBatch(ids(640_000)))).toBe(630_000);
  clock.time += HOUR;
  expect([ones(reversed.hasBatch(ids(640_000))), union.estimatedKeyCount()]).toEqual([
    60_000, 60_000,
  ]);
});

test("a union needs the same window, and room for the keys of both", () => {
  const holding = (keys, options) =>
    kind.from(keys, { errorRate: 1e-9, windowMs: HOUR, ...options });
  expect(() => holding([]).union(holding([], { windowMs: 1000 }))).toThrow(
    "different windows, 3600000 ms and 1000 ms",
  );
  const [first, second] = [0, 1].map((from) => holding(ids(100, from), { capacity: 100 }));
  expect(first.union(first).isFull()).toBe(true);
  expect(() => first.union(second)).toThrow("it holds its capacity of 100 keys");
});

test("clear makes it as new, also after a clock that was far ahead", () => {
  const { clock, filter } = onClock();
  clock.time = START + 1e6 * HOUR;
  filter.add("early");
  clock.time = START;
  filter.clear();
  filter.add("key");
  expect([filter.has("early"), filter.has("key")]).toEqual([false, true]);
  clock.time += 1.125 * HOUR;
  expect(filter.has("key")).toBe(false);
});

test.each([1, HOUR, 2 ** 49])(
  "at %s ms, a file may be as late as a clock, and no later",
  (windowMs) => {
    const { clock, filter } = onClock({ windowMs });
    const load = () => WindowedFilter.fromBytes(filter.toBytes(), { now: clock.now });
    for (clock.time of [-(2 ** 49), 2 ** 49]) {
      filter.add(clock.time);
      expect(load().has(clock.time)).toBe(true);
    }
    const [region] = filter[CONTENTS].table.regions();
    for (const epoch of [region.epoch + 16, 2 ** 53 - 33, 0.5, Number.NaN]) {
      region.setEpoch(epoch);
      expect(load).toThrow("its times are impossible");
    }
  },
);

test("capacity is for one window, even if each window's keys come at once", () => {
  const { clock, filter } = onClock({ capacity: 1000 });
  for (let window = 0; window < 20; window++, clock.time += HOUR + 1) {
    expect(filter.addAll(ids(1000, 1000 * window))).toBe(1000);
    expect(filter.estimatedErrorRate()).toBeLessThanOrEqual(1e-9);
    expect(filter.isFull()).toBe(true);
    expect(() => filter.add("one more")).toThrow(/1000 keys for a window of 3600000 ms. Wait/);
    expect(filter.add(1000 * window)).toBe(false);
  }
});

test("peekBatch looks ahead and changes nothing", () => {
  const { filter } = onClock();
  filter.add("key");
  const before = filter.toBytes();
  const at = (ms) => filter.peekBatch(["key"], START + ms)[0];
  expect([at(2 * HOUR), at(HOUR), at(-HOUR)]).toEqual([0, 1, 1]);
  expect(filter.toBytes()).toEqual(before);
});

test("with no key it saves no time", () => {
  const { clock, filter } = onClock();
  const fresh = filter.toBytes();
  filter.add("key");
  clock.time += 1000 * HOUR;
  expect(filter.has("key")).toBe(false);
  expect(filter.toBytes()).toEqual(fresh);
  clock.time = -10 * HOUR;
  const loaded = WindowedFilter.fromBytes(fresh, { now: clock.now });
  loaded.add("key");
  clock.time += 2 * HOUR;
  expect(loaded.has("key")).toBe(false);
});

test("a save that takes a while holds the keys that are still due", async () => {
  const { clock, filter } = onClock();
  filter.addAll(ids(300_000));
  const chunks = [];
  for (const chunk of filter.toChunks()) {
    clock.time += HOUR / 8;
    filter.addAll(ids(20_000, 1e6 * chunks.push(chunk)));
  }
  const loaded = await WindowedFilter.fromChunks(chunks, { now: clock.now });
  expect(ones(loaded.hasBatch(ids(300_000)))).toBe(300_000);
  clock.time = START + 1.125 * HOUR;
  expect(ones(loaded.hasBatch(ids(300_000)))).toBe(0);
});

test("a bad window or clock gets an error that names it, and costs no key", () => {
  for (const windowMs of [undefined, 0, -1, 0.5, "1h", Number.NaN, Number.POSITIVE_INFINITY]) {
    expect(() => onClock({ windowMs })).toThrow(/^windowMs must be a whole number/);
  }
  expect(() => onClock({ now: START })).toThrow(/^now must be a function/);
  const { clock, filter } = onClock();
  filter.add("key");
  expect(() => WindowedFilter.fromBytes(filter.toBytes(), { now: 1 })).toThrow(/^now must be/);
  for (clock.time of [undefined, Number.NaN, Number.POSITIVE_INFINITY, 1n, new Date(), 1.8e18]) {
    expect(() => filter.has("key")).toThrow("now() must return a number of milliseconds");
  }
  clock.time = START;
  expect(filter.has("key")).toBe(true);
});
