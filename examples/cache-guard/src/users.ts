// The same two operations, without the guard and with it.

import { createGuard, type Guard } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import {
  allUserIds,
  type Database,
  findUser,
  insertUser,
  type User,
  welcomeMails,
} from "./database.js";

export interface Users {
  get(id: number): Promise<User | undefined>;
  /** Inserts a row, as part of a transaction that the caller commits. */
  insert(transaction: Database, name: string): Promise<User>;
  /** How many lookups have reached the database. */
  lookups(): number;
}

/** Barely larger than the table, so that the filter works at its full error rate. */
const CAPACITY = 1_010_000;

/** The usual cache-aside. A missing id is never in the cache, so each one reaches the database. */
export function unguardedUsers(db: Database): Users {
  let lookups = 0;
  const cache = new LRUCache<number, User>({
    max: 10_000,
    ttl: 5000,
    fetchMethod(id) {
      lookups++;
      return findUser(db, id);
    },
  });
  return { get: (id) => cache.fetch(id), insert: insertUser, lookups: () => lookups };
}

/** Every server, and every job that writes users, makes the same guard. */
export function createUserGuard(db: Database, redis: Redis): Guard<number, User> {
  return createGuard({
    filter: new RedisBloomFilter(redis, "users", { capacity: CAPACITY, errorRate: 0.01 }),
    keys: () => allUserIds(db),
    load: (id: number) => findUser(db, id),
    caches: [{ cache: new LRUCache({ max: 10_000 }), ttlMs: 5000 }],
  });
}

export function guardedUsers(guard: Guard<number, User>): Users {
  return {
    get: (id) => guard.get(id),
    insert: (transaction, name) =>
      guard.insert(
        () => insertUser(transaction, name),
        (user) => user.id,
      ),
    lookups: () => guard.stats().loads,
  };
}

/** The commit comes after the guard's part has ended, which is fine within `commitWithinMs`. */
export function signUp(db: Database, users: Users, name: string): Promise<User> {
  return db.transaction(async (transaction) => {
    const user = await users.insert(transaction, name);
    await transaction.insert(welcomeMails).values({ userId: user.id });
    return user;
  });
}
