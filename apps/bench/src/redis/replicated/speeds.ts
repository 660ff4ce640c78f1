import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { type RedisClient, ReplicatedFilter } from "@maybeset/redis";
import { type ClientName, connect, type RedisServer } from "@maybeset/servers";
import type { AnyKind, AnyMutableFilter } from "@maybeset/variants";
import Table from "cli-table3";
import { commandOn } from "../plain.js";
import { BATCH_KEYS, idsFrom, urlsOf } from "./urls.js";

const CAPACITY = 3_000_000;
const STORED_KEYS = 1_000_000;
const CALLERS = 50;
/** The first is not counted. All sides run in each, so that they share the machine's moods. */
const ROUNDS = 8;

setFlagsFromString("--expose-gc");
const collectGarbage: (options: { type: "minor" }) => void = runInNewContext("gc");

interface Side {
  one(adds: boolean, key: string): Promise<unknown>;
  batch(adds: boolean, keys: string[]): Promise<unknown>;
}

interface Work {
  readonly name: string;
  readonly adds: boolean;
  /** In a round. */
  readonly keys: number;
  readonly target: number;
  run(side: Side, adds: boolean, keys: string[]): Promise<unknown>;
}

async function inBatches(side: Side, adds: boolean, keys: string[]): Promise<void> {
  for (let from = 0; from < keys.length; from += BATCH_KEYS) {
    await side.batch(adds, keys.slice(from, from + BATCH_KEYS));
  }
}

const byCallers = (callers: number) => (side: Side, adds: boolean, keys: string[]) => {
  let next = 0;
  const call = async (): Promise<void> => {
    while (next < keys.length) await side.one(adds, keys[next++]);
  };
  return Promise.all(Array.from({ length: callers }, call));
};

const WORKS: Work[] = [
  { name: "batch adds", adds: true, keys: 200_000, target: 1.8, run: inBatches },
  { name: "batch lookups", adds: false, keys: 200_000, target: 3, run: inBatches },
  { name: "50 callers, adds", adds: true, keys: 15_000, target: 3, run: byCallers(CALLERS) },
  { name: "50 callers, lookups", adds: false, keys: 15_000, target: 3, run: byCallers(CALLERS) },
  { name: "one add at a time", adds: true, keys: 2000, target: 0.8, run: byCallers(1) },
  { name: "one lookup at a time", adds: false, keys: 2000, target: 0.8, run: byCallers(1) },
];

async function redisBloom(name: ClientName, client: RedisClient, rate: number): Promise<Side> {
  const command = commandOn(name, client);
  await command(["BF.RESERVE", "bloom", `${rate}`, `${CAPACITY}`]);
  return {
    one: (adds, key) => command([adds ? "BF.ADD" : "BF.EXISTS", "bloom", key]),
    batch: (adds, keys) => command([adds ? "BF.MADD" : "BF.MEXISTS", "bloom"].concat(keys)),
  };
}

const replicated = (filter: ReplicatedFilter): Side => ({
  one: (adds, key) => (adds ? filter.add(key) : filter.has(key)),
  batch: (adds, keys) => (adds ? filter.addBatch(keys) : filter.hasBatch(keys)),
});

const unshared = (filter: AnyMutableFilter): Side => ({
  one: async (adds, key) => (adds ? filter.add(key) : filter.has(key)),
  batch: async (adds, keys) => (adds ? filter.addBatch(keys) : filter.hasBatch(keys)),
});

/** For each work, each side's thousand keys a second. It is a mean, so that snapshots count. */
async function time(sides: Side[]): Promise<number[][]> {
  for (let first = 0; first < STORED_KEYS; first += BATCH_KEYS) {
    for (const side of sides) await side.batch(true, urlsOf(idsFrom(first, BATCH_KEYS)));
  }
  const times = WORKS.map(() => sides.map(() => 0));
  let nextId = STORED_KEYS;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [w, { adds, keys: count, run }] of WORKS.entries()) {
      // Every key that is added is new. Half of those looked up are present.
      const ids = idsFrom(nextId, count).map((id) => (adds || id % 2 ? id : id % STORED_KEYS));
      nextId += count;
      for (const [s, side] of sides.entries()) {
        const keys = urlsOf(ids);
        // Moving the new keys out of the young generation would take as long as a side's whole round.
        for (const _ of [1, 2]) collectGarbage({ type: "minor" });
        const start = performance.now();
        await run(side, adds, keys);
        if (round > 0) times[w][s] += performance.now() - start;
      }
    }
  }
  return times.map((pair, w) => pair.map((ms) => ((ROUNDS - 1) * WORKS[w].keys) / ms));
}

interface Cases {
  readonly clients: ClientName[];
  readonly errorRates: number[];
  readonly hasRedisBloom: boolean;
}

/** Times a replicated filter, and beside it RedisBloom if the server has that. */
export async function compareReplicated(
  server: RedisServer,
  kind: AnyKind,
  { clients, errorRates, hasRedisBloom }: Cases,
): Promise<string> {
  const peer = hasRedisBloom ? ["RedisBloom", "ratio", "target"] : [];
  const table = new Table({
    head: ["client", "error rate", "thousand keys/s", `local ${kind.name}`, "replicated", ...peer],
    style: { head: [], border: [], compact: true },
  });
  for (const clientName of clients) {
    for (const errorRate of errorRates) {
      await server.call("FLUSHALL");
      const { client, close } = await connect(clientName, server);
      const options = { errorRate, capacity: CAPACITY, windowMs: 86_400_000 };
      const create = () => kind.create(options) as AnyMutableFilter;
      const filter = await ReplicatedFilter.open(client, "bench", { create });
      const sides = [unshared(create()), replicated(filter)];
      if (hasRedisBloom) sides.push(await redisBloom(clientName, client, errorRate));
      for (const [w, [local, ours, theirs]] of (await time(sides)).entries()) {
        const { name, target } = WORKS[w];
        const row = [clientName, errorRate, name, Math.round(local), Math.round(ours)];
        if (theirs) {
          const ratio = ours / theirs;
          const verdict = `${target}x: ${ratio >= target ? "met" : "MISSED"}`;
          row.push(Math.round(theirs), `${ratio.toFixed(2)}x`, verdict);
        }
        table.push(row);
      }
      await filter.close();
      close();
    }
  }
  return table.toString();
}
