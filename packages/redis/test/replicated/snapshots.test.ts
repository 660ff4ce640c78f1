import { until } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import { expect } from "vitest";
import { ids, keysOfFilter, sum, test } from "./fleet.js";

const KEYS = keysOfFilter();
const create = () => new BloomFilter({ capacity: 2_000_000, errorRate: 0.01 });
const MEMORY = `
local total = 0
for _, key in ipairs(KEYS) do total = total + (redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0) or 0) end
return total`;

test("under writes, Redis holds about three times the filter, and all catch up", async ({
  fleet,
}) => {
  const writers = await fleet.openMany(3, { create });
  const far = await fleet.openFar({ create });
  const local = await far.filter.download();
  far.cut();
  let most = 0;
  const latecomers = [];
  await Promise.all(
    writers.map(async (writer, i) => {
      for (let from = i * 5000; from < 1_200_000; from += 15_000) {
        await writer.addBatch(ids(from, 5000));
        most = Math.max(most, await fleet.server.call("EVAL", MEMORY, 4, ...Object.values(KEYS)));
        if (from === 600_000) latecomers.push(fleet.open({ create }));
      }
    }),
  );
  expect(most / far.filter.byteLength).toBeGreaterThan(1.5);
  expect(most / far.filter.byteLength).toBeLessThan(3.3);
  far.join();
  local.addBatch(ids(0, 1_200_000));
  for (const copy of [...writers, far.filter, await latecomers[0]]) {
    expect((await copy.download()).equals(local)).toBe(true);
  }
});

test("a process that dies while it makes a snapshot holds up no other for long", async ({
  fleet,
}) => {
  const far = await fleet.openFar({ create });
  const first = await fleet.server.call("HGET", KEYS.pointer, "snapshot");
  // The text with which a saved filter starts, and so the first part of a snapshot.
  far.relay.loseRepliesAfter = Buffer.from(create().toBytes().subarray(0, 8));
  let added = 0;
  const adding = (async () => {
    for (; added < 200_000; added += 5000) await far.filter.addBatch(ids(added, 5000));
  })();
  await until("a draft", () => fleet.server.call("EXISTS", KEYS.draft));
  far.cut();
  far.relay.loseRepliesAfter = undefined;
  expect(await fleet.server.call("HGET", KEYS.pointer, "snapshot")).toBe(first);

  const other = await fleet.open({ create });
  await other.addBatch(ids(1e6, 300_000));
  expect(await fleet.server.call("HGET", KEYS.pointer, "snapshot")).not.toBe(first);
  expect(sum(await (await fleet.open({ create })).hasBatch(ids(0, added)))).toBe(added);
  far.join();
  // If its last entry went in, the answers are gone.
  await adding.catch((error) => expect(error.reason).toBe("resent"));
  expect(sum(await far.filter.hasBatch(ids(1e6, 300_000)))).toBe(300_000);
});

test("a process on a slow link is not starved by one that writes without a pause", async ({
  fleet,
}) => {
  const small = () => new BloomFilter({ capacity: 1000, errorRate: 0.01 });
  const fast = await fleet.open({ create: small });
  // Each command waits until the other has written more than the whole log holds.
  const client = await fleet.clientOf(fleet.server, "ioredis");
  const repeats = new Float64Array(8000);
  let batches = 0;
  let isWriting = true;
  const writing = (async () => {
    for (; isWriting; batches++) await fast.addBatch(repeats);
  })();
  const send = client.evalshaBuffer.bind(client);
  client.evalshaBuffer = async (...words) => {
    const [enough, end] = [batches + 10, performance.now() + 100];
    await until("the other to write", () => batches > enough || performance.now() > end);
    return send(...words);
  };
  const slow = await fleet.openOn(client, { create: small });
  expect(await slow.add("slow")).toBe(true);
  isWriting = false;
  await writing;
  expect(await fast.has("slow")).toBe(true);
});
