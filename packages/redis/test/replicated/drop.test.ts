import { until } from "@maybeset/servers";
import { expect } from "vitest";
import { reasonOf } from "../fixtures.js";
import { cuckoo, keysOfFilter, scalable, test } from "./fleet.js";

const { pointer } = keysOfFilter();

test("no copy undoes a drop, even after the name is used again", async ({ fleet }) => {
  const [a, b] = await fleet.openMany(2);
  const far = await fleet.openFar();
  await far.filter.add("key");
  far.cut();
  await a.drop();
  expect([await reasonOf(a.has("key")), await reasonOf(b.add("key"))]).toEqual([
    "dropped",
    "dropped",
  ]);
  expect(await fleet.server.call("KEYS", "*")).toEqual([pointer]);
  const next = await fleet.open();
  far.join();
  expect(await reasonOf(far.filter.has("key"))).toBe("dropped");
  await b.drop();
  expect(await next.has("key")).toBe(false);
});

/** Redis goes back to before a drop, while a copy of the name's next filter is cut off. */
async function undoDrop(fleet, create) {
  const dropped = await fleet.open();
  await dropped.add("old");
  await fleet.server.call("SAVE");
  await dropped.drop();
  const far = await fleet.openFar({ create });
  await far.filter.add("new");
  far.cut();
  await fleet.server.restart("snapshot");
  return far;
}

test.for([
  ["the same", cuckoo],
  ["another", scalable],
])("an old snapshot undoes no drop for a filter of %s variant", async ([, create], { fleet }) => {
  const far = await undoDrop(fleet, create);
  far.join();
  expect(await far.filter.hasBatch(["old", "new"])).toEqual(Uint8Array.of(0, 1));
  expect(await (await fleet.open({ create })).hasBatch(["old", "new"])).toEqual(
    Uint8Array.of(0, 1),
  );
});

test("a dropped filter that came back keeps only the keys added since", async ({ fleet }) => {
  const far = await undoDrop(fleet, cuckoo);
  const [gone, running] = await fleet.openMany(2);
  await gone.add("since");
  await gone.close();
  await running.add("also");
  far.join();
  for (const filter of [far.filter, running]) {
    const answers = await filter.hasBatch(["old", "new", "since", "also"]);
    expect(answers).toEqual(Uint8Array.of(0, 1, 1, 1));
  }
});

/** One copy misses a drop. Another is of the filter that takes the name next. */
async function missDrop(fleet) {
  const stale = await fleet.openFar();
  await stale.filter.add("old");
  stale.cut();
  await (await fleet.open()).drop();
  const next = await fleet.openFar();
  return { stale, next };
}

const RETURNS = {
  "after the new filter is back": async ({ stale, next }) => {
    next.join();
    await next.filter.has("new");
    stale.join();
  },
  "at the same time": ({ stale, next }) => {
    stale.join();
    next.join();
  },
  "first, and adds a key": async ({ stale, next }) => {
    stale.join();
    await stale.filter.add("meanwhile");
    next.join();
  },
};

test.for(Object.keys(RETURNS))(
  "a copy that missed a drop and a flush stops, when it returns %s",
  async (when, { fleet }) => {
    const { stale, next } = await missDrop(fleet);
    await next.filter.add("new");
    next.cut();
    await fleet.server.call("FLUSHALL");
    await RETURNS[when]({ stale, next });
    expect(await next.filter.once("old", () => {})).toBe(true);
    expect(await next.filter.has("new")).toBe(true);
    expect(await reasonOf(stale.filter.has("old"))).toBe("dropped");
  },
);

test("a drop is put back even by a copy that has no key to put back", async ({ fleet }) => {
  const { stale, next } = await missDrop(fleet);
  next.cut();
  await fleet.server.call("FLUSHALL");
  const third = await fleet.open();
  next.join();
  await next.filter.has("old");
  stale.join();
  expect(await reasonOf(stale.filter.has("old"))).toBe("dropped");
  expect(await third.has("old")).toBe(false);
});

test.for(["a running copy", "a new process"])(
  "an earlier drop stops no copy that was opened after a flush and %s",
  async (restorer, { fleet }) => {
    await (await fleet.open()).drop();
    const first = await fleet.open();
    await first.add("saved");
    await fleet.server.call("SAVE");
    if (restorer === "a new process") await first.close();
    await fleet.server.call("FLUSHALL");
    const later = await fleet.open();
    await later.add("key");
    await first.close();
    await fleet.server.restart("snapshot");
    expect(await later.hasBatch(["saved", "key"])).toEqual(Uint8Array.of(1, 1));
    expect(await (await fleet.open()).has("key")).toBe(true);
  },
);

test("a drop stops a copy that was opened by a clock that ran ahead", async ({ fleet }) => {
  const early = await fleet.open();
  await early.add("key");
  await early.close();
  const entryTime = (await fleet.server.call("HGET", pointer, "head")).split("-")[1] / 1000;
  await until("the clock", () => Date.now() > entryTime + 5);
  const late = await fleet.open();
  // What a drop leaves on a server whose clock is behind: a time just after the last entry.
  const drop = `redis.call('FLUSHALL') redis.call('HSET', KEYS[1], 'format', '1', 'dropped', ARGV[1])`;
  await fleet.server.call("EVAL", drop, 1, pointer, Math.floor(entryTime) + 1);
  expect(await reasonOf(late.has("key"))).toBe("dropped");
});
