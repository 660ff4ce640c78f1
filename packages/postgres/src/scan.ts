// Reads the whole column into a new filter.

import { randomBytes, randomUUID } from "node:crypto";
import type { Batch } from "@maybeset/core";
import { BloomFilter } from "@maybeset/standard";
import { FollowError } from "./errors.js";
import { type Spelling, spellingOf } from "./keys/spelling.js";
import { Replica } from "./replica.js";
import type { ColumnStore, Inspection, ScanPlan } from "./store.js";

const PAGE_KEYS = 50_000;
/** Without an index each page reads the whole table, so pages are as large as is comfortable. */
const BUCKET_BYTES = 32 * 2 ** 20;

/** Leaves room for the table to grow by a third before the next scan. */
export const capacityFor = (rows: number): number => Math.ceil(1.5 * rows) + 10_000;

const LINE_FEED = 10;

const lastKeyOf = (page: string): string =>
  decodeURIComponent(page.slice(page.lastIndexOf("\n", page.length - 2) + 1, -1));

/** Asks for each page before it yields the one before, so that both sides work at once. */
async function* pagesOf(store: ColumnStore, run: string, plan: ScanPlan): AsyncGenerator<string> {
  const buckets = Math.ceil((plan.rows * (plan.keyBytes + 16)) / BUCKET_BYTES) || 1;
  const read = (number: number, previous?: string): Promise<string> =>
    plan.isIndexed
      ? store.scanPage(run, PAGE_KEYS, previous ? lastKeyOf(previous) : null, null)
      : store.scanPage(run, buckets, null, number);
  let next = read(0);
  for (let number = 1; ; number++) {
    const page = await next;
    if (plan.isIndexed ? page === "" : number === buckets) return yield page;
    next = read(number, page);
    // If the caller stops here, nothing else will handle this page's failure.
    next.catch(() => {});
    // A pool sends the statement only once the event loop has turned.
    await new Promise(setImmediate);
    yield page;
  }
}

/** Integers and UUIDs are hashed where they lie, which spares a string for each. */
function keysOf(page: string, { ofStored }: Spelling): Batch {
  if (ofStored) {
    const lines = page.split("\n").slice(0, -1);
    return (page.includes("%") ? lines.map(decodeURIComponent) : lines).map(ofStored);
  }
  const bytes = Buffer.from(page);
  const starts = [0];
  const ends: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== LINE_FEED) continue;
    ends.push(at);
    starts.push(at + 1);
  }
  starts.pop();
  return { bytes, starts, ends };
}

/**
 * The pages are read in different snapshots, all later than the inspection's. A key is either in
 * the table throughout, and so in its page, or is written meanwhile, and so in the log.
 */
export async function scanTable(
  store: ColumnStore,
  start: Inspection,
  plan: ScanPlan,
  errorRate: number,
): Promise<Replica> {
  const spelling = spellingOf(start.column);
  const secret = randomBytes(32);
  const capacity = capacityFor(plan.rows);
  const filter = new BloomFilter({ capacity, errorRate, secret, whenFull: "degrade" });
  let rows = 0;
  for await (const page of pagesOf(store, start.cursor.run, plan)) {
    rows += filter.addBatch(keysOf(page, spelling)).length;
  }
  // A table that ALTER TABLE has rewritten looks empty to a statement that began before that.
  if ((await store.inspect()).files !== start.files) throw new FollowError("changed");
  const replica = new Replica({ filter, secret, spelling, scan: randomUUID() }, start.cursor);
  // The plan's number of rows is an estimate, which can be far out for a table never analysed.
  return replica.isOutgrown ? scanTable(store, start, { ...plan, rows }, errorRate) : replica;
}
