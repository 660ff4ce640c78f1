import { CLIENTS, startRedis, startRelay, until } from "@maybeset/servers";
import { afterAll, expect, test } from "vitest";
import { freshName, keysOf, open, own, reasonOf, regionKey } from "../fixtures.js";

/** So that no false positive can pass for a lost answer. */
const EXACT = { capacity: 200_000, errorRate: 1e-12 };

const server = await startRedis();
afterAll(() => server.stop());

test.concurrent("of several clients that add a key at once, just one is told that it is new, rebuilds or not", async () => {
  const name = freshName();
  const filters = await Promise.all(
    [...CLIENTS, ...CLIENTS].map((client) => open(client, server, name, EXACT)),
  );
  await filters[0].createEmpty();
  const rebuilder = await open("ioredis", server, name, EXACT);
  const added = [];
  let rebuilds = 0;
  const rebuilding = (async () => {
    for (; rebuilds < 4; rebuilds++) await rebuilder.rebuild(() => added);
  })();
  for (let round = 0; rebuilds < 4 && round < 20_000; round++) {
    const keys = keysOf(`${round}:`, 4);
    const answers = await Promise.all(filters.map((filter) => filter.addBatch(keys)));
    expect(keys.map((_, i) => answers.filter((one) => one[i]).length)).toEqual([1, 1, 1, 1]);
    added.push(...keys);
  }
  await rebuilding;
});

/** Starts an add whose reply is lost, and breaks its connection once Redis has run it. */
async function addWithLostReply(client, beforeResend) {
  const relay = await own(startRelay(server.port));
  const filter = await open(client, relay, freshName(), EXACT);
  const witness = await open(client, server, filter.name, EXACT);
  await filter.createEmpty();
  await filter.add("seen");
  const receipts = `${await regionKey(filter)}:receipts`;
  relay.loseRepliesAfter = `${receipts}`;
  const adding = filter.addBatch(["seen", "page"]);
  adding.catch(() => {});
  await until("the add to arrive", () => witness.has("page"));
  await beforeResend?.(receipts);
  relay.loseRepliesAfter = undefined;
  relay.mode = "pass";
  relay.cut();
  return adding;
}

test.concurrent("an add that ioredis resends gives its first answer", async () => {
  expect([...(await addWithLostReply("ioredis"))]).toEqual([0, 1]);
});

test.concurrent("it rejects if that answer was evicted meanwhile", async () => {
  const evict = async (receipts) => expect(await server.call("DEL", receipts)).toBe(1);
  expect(await reasonOf(addWithLostReply("ioredis", evict))).toBe("resent");
});

test.concurrent("with redis, which never resends, it rejects", async () => {
  expect(await reasonOf(addWithLostReply("redis"))).toBe("unreachable");
});

test.concurrent("receipts do not grow with the number of adds, and expire", async () => {
  const filter = await open("ioredis", server, freshName(), EXACT);
  await filter.createEmpty();
  for (const key of keysOf("page:", 200)) await filter.add(key);
  const receipts = `${await regionKey(filter)}:receipts`;
  expect(await server.call("HLEN", receipts)).toBe(1);
  expect(await server.call("PTTL", receipts)).toBeGreaterThan(0);
});
