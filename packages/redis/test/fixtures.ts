import { FilterUnavailableError, RedisBloomFilter } from "@maybeset/redis";
import { connect } from "@maybeset/servers";
import { afterAll, expect } from "vitest";

export const SMALL = { capacity: 10_000, errorRate: 0.01 };
/** Three regions. */
export const LARGE = { capacity: 8_000_000, errorRate: 0.01 };
/** So that a busy machine cannot time a test out. */
export const PATIENT = { timeoutMs: 30_000 };

export const keysOf = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

let names = 0;
export const freshName = () => `filter-${names++}`;

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** Tests run side by side, so what they start is stopped when their file ends. */
export async function own(starting) {
  const started = await starting;
  closers.push(() => started.stop());
  return started;
}

/** A filter on a connection of its own. */
export async function open(clientName, target, name, options = {}) {
  const { client, close } = await connect(clientName, target);
  closers.push(close);
  return new RedisBloomFilter(client, name, { ...SMALL, ...PATIENT, ...options });
}

export async function regionKey(filter, region = 0) {
  return `maybeset:{${filter.name}:${(await filter.info()).generation}:${region}}`;
}

/** The reason for which a call was unavailable. */
export async function reasonOf(call) {
  const error = await call.then(
    (answer) => `answered ${answer}`,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(FilterUnavailableError);
  expect(error.code).toBe("MAYBESET_UNAVAILABLE");
  return error.reason;
}

/** A source of keys that stops halfway until it is released. */
export function heldSource(keys) {
  let release = () => {};
  let arrive = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const reached = new Promise((resolve) => {
    arrive = resolve;
  });
  async function* source() {
    yield keys.slice(0, keys.length >> 1);
    arrive();
    await released;
    yield keys.slice(keys.length >> 1);
  }
  return { source, reached, release };
}
