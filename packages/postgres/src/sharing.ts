// How processes share one filter: one of them holds a lease, scans and saves, and the others load.

import { randomUUID } from "node:crypto";
import { BloomFilter } from "@maybeset/standard";
import { spellingOf } from "./keys/spelling.js";
import { logRoomFor, Replica } from "./replica.js";
import { capacityFor, scanTable } from "./scan.js";
import type { ColumnStore, Inspection } from "./store.js";

/** How long the others wait for a process that died while it held the lease. */
const LEASE_SECONDS = 6;
const RENEW_MS = 1500;

/** Runs `work` while holding the lease. Resolves to undefined if another process has it. */
async function withLease<Result>(
  store: ColumnStore,
  work: (holder: string) => Promise<Result>,
): Promise<Result | undefined> {
  const holder = randomUUID();
  if (!(await store.takeLease(holder, LEASE_SECONDS))) return undefined;
  // These failures can be ignored: each write checks the lease, and a lease ends by itself.
  const renewal = setInterval(
    () => store.takeLease(holder, LEASE_SECONDS).catch(() => {}),
    RENEW_MS,
  );
  renewal.unref();
  try {
    return await work(holder);
  } finally {
    clearInterval(renewal);
    await store.releaseLease(holder).catch(() => {});
  }
}

/** Keys that arrive meanwhile may be saved too, which does no harm. False if it was overtaken. */
async function save(store: ColumnStore, holder: string, replica: Replica): Promise<boolean> {
  const { cursor, capacity } = replica;
  const { filter, secret, spelling, scan } = replica.contents;
  let parts = 0;
  for (const chunk of filter.toChunks()) {
    if (!(await store.writePart(holder, parts++, chunk))) return false;
  }
  const errorRate = filter.errorRate as number;
  const details = { spelling: spelling.name, errorRate, parts, secret: secret.toString("hex") };
  return store.publish(holder, cursor, scan, details, logRoomFor(capacity));
}

/** Saves the replica, which makes room in the log, unless another process is doing so. */
export function saveReplica(store: ColumnStore, replica: Replica): Promise<boolean | undefined> {
  return withLease(store, (holder) => save(store, holder, replica));
}

/** The saved filter, brought up to date. Undefined if there is none, or it is unfit or damaged. */
export async function loadReplica(
  store: ColumnStore,
  { saved, cursor, column }: Inspection,
  errorRate: number,
): Promise<Replica | undefined> {
  const spelling = spellingOf(column);
  if (saved?.details?.spelling !== spelling.name) return undefined;
  const { details, scan, snapshot } = saved;
  if (!(details.errorRate <= errorRate && /^[\da-f]{64}$/.test(details.secret))) return undefined;
  const secret = Buffer.from(details.secret, "hex");
  async function* parts(): AsyncGenerator<Uint8Array> {
    for (let part = 0; part < details.parts; part++) yield store.readPart(cursor.save, part);
  }
  const filter = await BloomFilter.fromChunks(parts(), { secret }).catch((error) => {
    if (error?.code !== "MAYBESET_FORMAT") throw error;
  });
  if (!filter) return undefined;
  const replica = new Replica({ filter, secret, spelling, scan }, { ...cursor, snapshot });
  await replica.catchUp(store);
  return replica;
}

/**
 * Scans the table and saves the filter. Resolves to undefined if it is too early for that, or if
 * another process has saved a filter since `seen`.
 */
export function buildReplica(
  store: ColumnStore,
  seen: Inspection,
  errorRate: number,
): Promise<Replica | undefined> {
  return withLease(store, async (holder) => {
    const plan = await store.planScan();
    let start = await store.inspect();
    if (start.cursor.save !== seen.cursor.save) return undefined;
    if (!start.saved) {
      if (!(await store.clear(holder, logRoomFor(capacityFor(plan.rows))))) return undefined;
      start = await store.inspect();
    }
    // Its keys would be in neither the scan nor the log.
    if (start.hasUnloggedWriter) return undefined;
    const replica = await scanTable(store, start, plan, errorRate);
    if (!(await save(store, holder, replica))) return undefined;
    await replica.catchUp(store);
    return replica;
  });
}
