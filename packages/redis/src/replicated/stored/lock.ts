import { randomUUID } from "node:crypto";
import { CURRENT, RELEASE_LOCK, TAKE_LOCK } from "./scripts.js";
import type { StoredFilter } from "./stored-filter.js";

/**
 * Only the lock's holder may replace the snapshot: with a later one, with the first, or with one
 * that has what Redis lost. A `pin` replaces nothing, so that its holder can catch up.
 */
export type Purpose = "snapshot" | "create" | "recover" | "pin";

export interface SnapshotLock {
  readonly token: string;
  readonly ms: number;
  readonly purpose: Purpose;
}

/** Undefined if another process has the lock, or has already done the job. `held` is taken again. */
export async function takeLock(
  store: StoredFilter,
  purpose: Purpose,
  filterBytes: number,
  held?: SnapshotLock,
): Promise<SnapshotLock | undefined> {
  // It must outlast the copying of the filter, during which its holder cannot renew it.
  const lock = held ?? { token: randomUUID(), ms: 1500 + Math.ceil(filterBytes / 1e5), purpose };
  const [status] = await store.ask(TAKE_LOCK, [store.openedAt, lock.token, `${lock.ms}`, purpose]);
  return status === CURRENT ? lock : undefined;
}

/** Never rejects: a lock that cannot be released runs out. */
export async function releaseLock(store: StoredFilter, { token }: SnapshotLock): Promise<void> {
  await store.run(RELEASE_LOCK, [token]).catch(() => {});
}
