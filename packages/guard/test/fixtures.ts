import { createGuard } from "@maybeset/guard";
import { RedisBloomFilter } from "@maybeset/redis";
import { connect, until } from "@maybeset/servers";
import { afterAll, expect } from "vitest";

const closers = [];
/** Rows that an audit found in a test that expects none, where it would cover up a wrong answer. */
const missedRows = [];

/** Tests run side by side, so what they open is closed when their file ends, the last first. */
export function closeLater(close) {
  closers.push(close);
}

afterAll(async () => {
  for (const close of closers.toReversed()) await close();
  expect(missedRows).toEqual([]);
});

export async function own(starting) {
  const started = await starting;
  closeLater(() => started.stop());
  return started;
}

/** A promise with its `resolve` beside it. */
export function latch() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A table in memory. A load reads its row at once, and then waits for `hold` if that is set. */
export function tableOf(count) {
  const rows = new Map(Array.from({ length: count }, (_, id) => [`${id}`, { id }]));
  const table = {
    rows,
    loads: 0,
    scans: 0,
    hold: undefined,
    keys() {
      table.scans++;
      return [...rows.keys()];
    },
    async load(id) {
      table.loads++;
      const row = rows.get(`${id}`) ?? null;
      await table.hold;
      return row;
    },
    save: (id, row = { id }) => void rows.set(`${id}`, row),
  };
  return table;
}

/** For tests that count what a filter in Redis answered. On a busy machine, it may be slow to. */
export const PATIENT = { maxFilterWaitMs: 30_000 };

export const idsOf = (prefix, count) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

/** A guard with the default options, unless others are given. It collects its events. */
export function guardOf(filter, table, options = {}) {
  const events = [];
  const onEvent = (event) => {
    events.push(event);
    const expected = "auditRate" in options || "mode" in options;
    if (event.type === "missed-row" && !expected) missedRows.push(event.key);
  };
  const guard = createGuard({ filter, keys: table.keys, load: table.load, onEvent, ...options });
  closeLater(() => guard.close());
  return Object.assign(guard, { events });
}

let names = 0;
export const freshName = () => `filter-${names++}`;

/** A filter on a connection of its own, with time limits that a busy machine does not reach. */
export async function filterOn(
  target,
  name = freshName(),
  { client = "ioredis", ...options } = {},
) {
  const connection = await connect(client, target);
  closeLater(connection.close);
  const usual = { capacity: 1000, errorRate: 1e-6, timeoutMs: 30_000, leaseMs: 30_000 };
  return new RedisBloomFilter(connection.client, name, { ...usual, ...options });
}

let absentIds = 1e9;

/** Whether a server answers for a missing id from its filter. */
export async function blocks(server) {
  const answered = () => server.stats().blocked + server.stats().audits;
  const before = answered();
  await server.get(absentIds++);
  return answered() > before;
}

/** Wraps a filter so that `after` is called with the arguments of each finished call of a port's method. */
export function spyOn(filter, method, after) {
  return {
    guardPort(options) {
      const port = filter.guardPort(options);
      const original = port[method].bind(port);
      port[method] = (...args) => original(...args).finally(() => after(...args));
      return port;
    },
  };
}

export async function untilBlocking(servers) {
  for (const server of servers) await until("blocking to resume", () => blocks(server));
}
