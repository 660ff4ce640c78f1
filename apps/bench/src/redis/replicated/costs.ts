// What a copy in each process costs: loading it, and applying every other process's adds.

import { fork } from "node:child_process";
import { once } from "node:events";
import { type RedisClient, ReplicatedFilter } from "@maybeset/redis";
import { connect, type RedisServer } from "@maybeset/servers";
import { BloomFilter } from "@maybeset/standard";
import prettyBytes from "pretty-bytes";
import { slowestCommandMs } from "../slowest.js";

const LARGE_KEYS = 100_000_000;
const FLEET_KEYS = 4_000_000;
const STEP_KEYS = 100_000;
/** Nearly two cycles of the log, which gets a snapshot at 0.7 times the filter, at 16 bytes a key. */
const LOGGED_KEYS = 10_700_000;

const idsOf = (first: number): Float64Array =>
  Float64Array.from({ length: STEP_KEYS }, (_, i) => first + i);

async function secondsToOpen(client: RedisClient): Promise<string> {
  const start = performance.now();
  await (await ReplicatedFilter.open(client, "large")).close();
  return ((performance.now() - start) / 1000).toFixed(2);
}

async function usedMemory(server: RedisServer, field: string): Promise<number> {
  return Number(new RegExp(`${field}:(\\d+)`).exec(`${await server.call("INFO", "memory")}`)?.[1]);
}

async function openLarge(server: RedisServer, client: RedisClient): Promise<string[]> {
  const empty = await usedMemory(server, "used_memory");
  const local = new BloomFilter({ capacity: LARGE_KEYS, errorRate: 0.01 });
  let next = 0;
  for (; next < LARGE_KEYS - LOGGED_KEYS; next += STEP_KEYS) local.addBatch(idsOf(next));
  const filter = await ReplicatedFilter.open(client, "large", { create: () => local });
  const fromSnapshot = await secondsToOpen(client);
  for (; next < LARGE_KEYS; next += STEP_KEYS) await filter.addBatch(idsOf(next));
  await filter.close();
  const places = await server.call("HMGET", "maybeset:replicated:{large}", "head", "snapshot");
  const [head, snapshot] = (places as string[]).map((id) => Number.parseInt(id, 10));
  const logged = head - snapshot;
  const peak = (await usedMemory(server, "used_memory_peak")) - empty;
  return [
    `A standard filter of 100M keys at 1%, ${prettyBytes(local.byteLength)}:`,
    `  opens in ${fromSnapshot} s from a snapshot alone`,
    `  opens in ${await secondsToOpen(client)} s with the log near its longest, ${prettyBytes(logged)}`,
    `  Redis held at most ${(peak / local.byteLength).toFixed(2)} times the filter`,
  ];
}

async function writeTogether(
  server: RedisServer,
  client: RedisClient,
  count: number,
): Promise<string> {
  const create = () => new BloomFilter({ capacity: FLEET_KEYS, errorRate: 0.01 });
  await (await ReplicatedFilter.open(client, "fleet", { create })).close();
  const each = FLEET_KEYS / count;
  const writers = Array.from({ length: count }, (_, i) =>
    fork(new URL("writer.js", import.meta.url), [server.port, i * each, each].map(String)),
  );
  const messages = () =>
    Promise.all(writers.map(async (writer) => (await once(writer, "message"))[0]));
  const exits = writers.map((writer) => once(writer, "exit"));
  await messages();
  const start = performance.now();
  for (const writer of writers) writer.send("go");
  const micros = (await messages()).reduce((sum, used) => sum + used) / count;
  const rate = Math.round(FLEET_KEYS / (performance.now() - start));
  await Promise.all(exits);
  await ReplicatedFilter.drop(client, "fleet");
  const nanos = Math.round((1000 * micros) / FLEET_KEYS);
  return `${count} writing: ${rate} thousand keys/s in all; each spends ${nanos} ns on a key of the fleet's`;
}

export async function measureCosts(server: RedisServer): Promise<string> {
  const { client, close } = await connect("ioredis", server);
  const lines = await openLarge(server, client);
  for (const count of [1, 8]) lines.push(await writeTogether(server, client, count));
  close();
  return [...lines, `Slowest command: ${(await slowestCommandMs(server)).toFixed(1)} ms`].join(
    "\n",
  );
}
