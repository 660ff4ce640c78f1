import { randomFillSync } from "node:crypto";
import { planLayout, positionsOf } from "@maybeset/core";
import { tableOf } from "@maybeset/core/internal";
import { RedisBloomFilter, type RedisClient } from "@maybeset/redis";
import { type ClientName, connect, type RedisServer } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import Table from "cli-table3";
import prettyBytes from "pretty-bytes";
import { median } from "simple-statistics";
import { BITMAP, EXACT_SET, plainOn } from "./plain.js";
import { slowestCommandMs } from "./slowest.js";

const ONE_REGION = { capacity: 1_000_000, errorRate: 0.01 };
const MANY_REGIONS = { capacity: 1_005_000_000, errorRate: 0.01 };
const BATCH_KEYS = 1000;
/** Batches in a round. The quick lookups get more, so that each method runs for long enough. */
const BATCHES = 20;
const QUICK_BATCHES = 100;
/** The first is not counted. Every method runs in each, so that they share the machine's moods. */
const ROUNDS = 10;

const keyOf = (id: number): string => `user:${id}`;
const keysFrom = (first: number, count: number): string[] =>
  Array.from({ length: count }, (_, i) => keyOf(first + i));

interface Method {
  readonly name: string;
  /** The method that it is measured against, and the ratio that it aims for. */
  readonly versus?: string;
  readonly target?: number;
  readonly adds?: boolean;
  /** The plain methods are handed their positions, which is in their favour. */
  run(keys: string[], positions: number[]): Promise<unknown>;
}

/** A quarter of its bits set at random. Redis reads untouched zeros faster than it would real bits. */
function noisyFilter(): BloomFilter {
  const filter = new BloomFilter(MANY_REGIONS);
  const { words } = tableOf(filter, "standard", "the benchmark");
  for (let from = 0; from < words.length; from += 2 ** 20) {
    const part = randomFillSync(words.subarray(from, from + 2 ** 20));
    for (let i = 0; i < part.length; i++) part[i] &= (part[i] << 7) | (part[i] >>> 25);
  }
  return filter;
}

async function fill(server: RedisServer): Promise<void> {
  const { client, close } = await connect("ioredis", server);
  const stored = keysFrom(0, ONE_REGION.capacity);
  await new RedisBloomFilter(client, "full", ONE_REGION).rebuild(() => stored);
  await new RedisBloomFilter(client, "filling", ONE_REGION).rebuild(() => stored.slice(500_000));
  await new RedisBloomFilter(client, "large", MANY_REGIONS).upload(noisyFilter());
  await server.call(
    "SET",
    BITMAP,
    randomFillSync(Buffer.alloc(new BloomFilter(ONE_REGION).byteLength)),
  );
  for (let from = 0; from < stored.length; from += BATCH_KEYS) {
    await server.call("SADD", EXACT_SET, ...stored.slice(from, from + BATCH_KEYS));
  }
  close();
}

function methodsOn(name: ClientName, client: RedisClient): Method[] {
  const plain = plainOn(name, client);
  const [full, filling, large] = ["full", "filling", "large"].map(
    (filter) => new RedisBloomFilter(client, filter, ONE_REGION),
  );
  const [get, set] = ["pipelined GETBIT", "pipelined SETBIT"];
  const oneByOne = (filter: RedisBloomFilter) => (keys: string[]) =>
    Promise.all(keys.map((key) => filter.has(key)));
  return [
    { name: get, run: (_, positions) => plain.getBits(positions) },
    { name: "hasBatch", versus: get, target: 10, run: (keys) => full.hasBatch(keys) },
    { name: "1,000 has at once", versus: get, target: 5, run: oneByOne(full) },
    { name: "hasBatch, 300 regions", versus: get, run: (keys) => large.hasBatch(keys) },
    { name: "1,000 has, 300 regions", versus: get, run: oneByOne(large) },
    { name: "SMISMEMBER, exact set", versus: get, run: (keys) => plain.areMembers(keys) },
    { name: set, adds: true, run: (_, positions) => plain.setBits(positions) },
    { name: "addBatch", adds: true, versus: set, target: 4, run: (keys) => filling.addBatch(keys) },
    { name: "addBatch, 300 regions", adds: true, versus: set, run: (keys) => large.addBatch(keys) },
  ];
}

let nextId = ONE_REGION.capacity;

/** Fresh keys, so that every add is new. For lookups, half are swapped for stored ones. */
function nextBatch(adds: boolean, plain: boolean): { keys: string[]; positions: number[] } {
  const keys = keysFrom(nextId, BATCH_KEYS).map((key, i) =>
    adds || i % 2 ? key : keyOf((nextId + i) % ONE_REGION.capacity),
  );
  nextId += BATCH_KEYS;
  const layout = planLayout(ONE_REGION);
  return { keys, positions: plain ? keys.flatMap((key) => positionsOf(key, layout)) : [] };
}

/** Each method's median keys a second. */
async function time(methods: Method[]): Promise<Map<string, number>> {
  const rates = methods.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, { run, versus, adds = false }] of methods.entries()) {
      const length = versus && !adds ? QUICK_BATCHES : BATCHES;
      const batches = Array.from({ length }, () => nextBatch(adds, !versus));
      const start = performance.now();
      for (const { keys, positions } of batches) await run(keys, positions);
      if (round > 0) rates[i].push((1000 * length * BATCH_KEYS) / (performance.now() - start));
    }
  }
  return new Map(methods.map(({ name }, i) => [name, median(rates[i])]));
}

export async function compareSpeeds(server: RedisServer, clients: ClientName[]): Promise<string> {
  await fill(server);
  const table = new Table({
    head: ["client", "method", "thousand keys/s", "ratio", "target"],
    style: { head: [], border: [], compact: true },
  });
  for (const clientName of clients) {
    const { client, close } = await connect(clientName, server);
    const methods = methodsOn(clientName, client);
    const rates = await time(methods);
    for (const { name, versus = name, target } of methods) {
      const rate = Number(rates.get(name));
      const ratio = rate / Number(rates.get(versus));
      const verdict = target ? `${target}x: ${ratio >= target ? "met" : "MISSED"}` : "";
      table.push([clientName, name, Math.round(rate / 1000), `${ratio.toFixed(1)}x`, verdict]);
    }
    close();
  }
  const slowest = await slowestCommandMs(server);
  const [region] = (await server.call("KEYS", "maybeset:{full:*}")) as string[];
  const memoryOf = async (key: string) =>
    prettyBytes(Number(await server.call("MEMORY", "USAGE", key)));
  const info = `${await server.call("INFO", "server")}`;
  const version = /valkey_version:\S+/.exec(info) ?? /redis_version:\S+/.exec(info);
  return [
    `${version?.[0]}, batches of ${BATCH_KEYS}, error rate 1%`,
    table.toString(),
    `Memory for a million keys: filter ${await memoryOf(region)}, exact set ${await memoryOf(EXACT_SET)}`,
    `Slowest command, building included: ${slowest.toFixed(1)} ms (limit 50: ${slowest <= 50 ? "met" : "MISSED"})`,
  ].join("\n");
}
