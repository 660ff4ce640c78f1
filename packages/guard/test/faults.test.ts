// A get begun after a write resolved never reports that row missing, whatever happens to Redis, and
// the guards recover by themselves. `survive` checks both, with three processes on both client libraries.

import { setTimeout as sleep } from "node:timers/promises";
import {
  type RedisCluster,
  type RedisServer,
  type Relay,
  startCluster,
  startPostgres,
  startRedis,
  startRelay,
  startReplica,
  until,
} from "@maybeset/servers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { closeLater } from "./fixtures.js";
import { startFleet } from "./fleet.js";

type Fleet = Awaited<ReturnType<typeof startFleet>>;

const OUTAGE = { outage: true };

const postgres = await startPostgres();
afterAll(() => postgres.stop());

// The two fleets run side by side, and each meets its faults one at a time.
describe.concurrent("one Redis", () => {
  let redis: RedisServer;
  let relay: Relay;
  let fleet: Fleet;
  beforeAll(async () => {
    redis = await startRedis();
    relay = await startRelay(redis.port);
    fleet = await startFleet(postgres, relay, "single", 100_000);
  });
  afterAll(async () => {
    await fleet.stop();
    await Promise.all([relay.stop(), redis.stop()]);
  });

  async function startVictim(clientName) {
    const victim = await fleet.start(clientName);
    closeLater(() => victim.kill());
    return victim;
  }

  test.sequential("FLUSHALL", () => fleet.survive(() => redis.call("FLUSHALL")));

  test.sequential("a region evicted", () =>
    fleet.survive(() => until("the loss", async () => redis.call("DEL", await fleet.regionKey()))));

  test.sequential("the pointer evicted", () =>
    fleet.survive(async () => expect(await redis.call("DEL", fleet.pointerKey)).toBe(1)));

  test.sequential("eviction by Redis itself", () =>
    fleet.survive(async () => {
      const region = await fleet.regionKey();
      await redis.call("CONFIG", "SET", "maxmemory-policy", "allkeys-random", "maxmemory", 1);
      await until("the eviction", async () => (await redis.call("EXISTS", region)) === 0);
      await redis.call("CONFIG", "SET", "maxmemory", 0);
    }));

  test.sequential("a restart with nothing", () =>
    fleet.survive(() => redis.restart("empty"), OUTAGE));

  test.sequential("a restart from an old snapshot", () =>
    fleet.survive(async () => {
      await redis.call("SAVE");
      await fleet.moreWrites();
      await redis.restart("snapshot");
    }, OUTAGE));

  test.sequential("a cut connection", () =>
    fleet.survive(
      async () => {
        for (const mode of ["pass", "lose-replies", "refuse"]) {
          relay.mode = mode;
          if (mode === "refuse") relay.cut();
          await sleep(200);
          relay.mode = "pass";
          relay.cut();
          await fleet.moreWrites();
        }
      },
      { ...OUTAGE, rebuilds: false },
    ));

  test.sequential("a rebuild", () => fleet.survive(() => fleet.apps[0].ask("rebuild", 100_000)));

  test.sequential("a resize to two regions", async () => {
    await fleet.survive(() => fleet.apps[1].ask("rebuild", 4_000_000));
    expect((await fleet.filter.info()).regions).toBe(2);
  });

  test.sequential("a writer killed between its commit and its add", async () => {
    const victim = await startVictim("ioredis");
    let id = "";
    await fleet.survive(async () => {
      id = await victim.ask("commitAndHang");
      await victim.kill();
    });
    await fleet.expectFound([id]);
  });

  test.sequential("a rebuilder killed halfway", async () => {
    const victim = await startVictim("redis");
    await fleet.survive(async () => {
      await victim.ask("rebuildAndHang");
      await fleet.moreWrites();
      await victim.kill();
    });
  });

  test.sequential("a failover to a replica that is behind", async () => {
    const link = await startRelay(redis.port);
    const replica = await startReplica(link);
    closeLater(() => link.stop());
    // The first replica changes the primary's replication id, which costs a rebuild of its own.
    await fleet.survive(() => {}, { rebuilds: false });
    const primary = redis;
    closeLater(() => primary.stop());
    redis = replica;
    await fleet.survive(async () => {
      link.mode = "lose-replies";
      await fleet.moreWrites();
      await primary.kill();
      await replica.call("REPLICAOF", "NO", "ONE");
      relay.target = replica.port;
    }, OUTAGE);
  });
});

describe.concurrent("a Cluster", () => {
  let cluster: RedisCluster;
  let fleet: Fleet;
  beforeAll(async () => {
    cluster = await startCluster();
    fleet = await startFleet(postgres, cluster, "clustered", 12_000_000);
  });
  afterAll(async () => {
    await fleet.stop();
    await cluster.stop();
  });

  test.sequential("a region's slot moved", () =>
    fleet.survive(async () =>
      cluster.moveSlot(await fleet.regionKey(), undefined, fleet.moreWrites),
    ));

  test.sequential("the pointer's slot moved", () =>
    fleet.survive(() => cluster.moveSlot(fleet.pointerKey, undefined, fleet.moreWrites)));

  test.sequential("FLUSHALL on the pointer's node alone", () =>
    fleet.survive(async () => (await cluster.nodeOf(fleet.pointerKey)).call("FLUSHALL")));

  test.sequential("a region's node restarted from an old snapshot", () =>
    fleet.survive(async () => {
      const node = await cluster.nodeOf(await fleet.regionKey());
      await node.call("SAVE");
      await fleet.moreWrites();
      await node.restart("snapshot");
    }, OUTAGE));
});
