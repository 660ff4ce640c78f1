// Compiled under strict TypeScript by types.test.ts, and never run.

import { createGuard, singleProcessFilter } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { createCache } from "cache-manager";
import { Cluster, Redis } from "ioredis";
import Keyv from "keyv";
import { LRUCache } from "lru-cache";
import { createClient, createCluster } from "redis";

interface User {
  id: number;
  name: string;
}
declare const db: {
  pages(): AsyncGenerator<number[]>;
  find(id: number): Promise<User | null>;
  create(): Promise<User>;
};

const options = { capacity: 1000, errorRate: 0.01 };
const filters = [
  new RedisBloomFilter(new Redis(), "users", options),
  new RedisBloomFilter(new Cluster([]), "users", options),
  new RedisBloomFilter(createClient(), "users", options),
  new RedisBloomFilter(createCluster({ rootNodes: [] }), "users", options),
  singleProcessFilter({ errorRate: 0.01 }),
];
// @ts-expect-error: a client that is still connecting has to be awaited.
new RedisBloomFilter(createClient().connect(), "users", options);

const users = createGuard({
  filter: filters[0],
  keys: () => db.pages(),
  load: (id: number) => db.find(id),
  caches: [
    { cache: new LRUCache<string, User>({ max: 10 }), ttlMs: 5000 },
    { cache: new Keyv<User>(), ttlMs: 5000 },
    { cache: createCache(), ttlMs: 5000 },
  ],
});

export const found: User | undefined = await users.get(1);
export const made: User = await users.insert(db.create, (user) => user.id);
export const saved: string = await users.write([1, 2], async () => "done");
// @ts-expect-error: there may be no row.
export const unchecked: User = await users.get(1);
// @ts-expect-error: these ids are numbers.
await users.get("1");
