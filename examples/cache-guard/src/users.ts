// The same two operations, without the guard and with it.

import { createGuard } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Database, User } from "./database.js";

export interface Users {
  get(id: number): Promise<User | undefined>;
  create(name: string): Promise<User>;
  close(): Promise<void>;
}

/** The usual cache-aside. A missing id is never in the cache, so each one reaches the database. */
export function unguardedUsers(db: Database): Users {
  const cache = new LRUCache<number, User>({
    max: 10_000,
    ttl: 5000,
    fetchMethod: (id) => db.findUser(id),
  });
  return { get: (id) => cache.fetch(id), create: (name) => db.createUser(name), async close() {} };
}

export async function guardedUsers(db: Database, redis: Redis, capacity: number): Promise<Users> {
  const guard = createGuard({
    filter: new RedisBloomFilter(redis, "users", { capacity, errorRate: 0.01 }),
    keys: () => db.allUserIds(),
    load: (id: number) => db.findUser(id),
    caches: [{ cache: new LRUCache({ max: 10_000 }), ttlMs: 5000 }],
  });
  await guard.ready();
  return {
    get: (id) => guard.get(id),
    create: (name) =>
      guard.insert(
        () => db.createUser(name),
        (user) => user.id,
      ),
    close: () => guard.close(),
  };
}
