import { randomUUID } from "node:crypto";
import { CURRENT, END_LEASE, TAKE_LEASE } from "./scripts.js";
import type { Store } from "./store.js";

/**
 * Only the lease's holder may replace the snapshot: with a later one, with the first, or with one
 * that has what Redis lost. A `pin` replaces nothing, so that its holder can catch up.
 */
export type Purpose = "snapshot" | "create" | "mend" | "pin";

export interface Lease {
  readonly token: string;
  readonly ms: number;
  readonly purpose: Purpose;
}

/** Undefined if another has it, or if the purpose has been served. `held` is kept, or taken again. */
export async function takeLease(
  store: Store,
  purpose: Purpose,
  filterBytes: number,
  held?: Lease,
): Promise<Lease | undefined> {
  // Its holder is silent while it copies the filter.
  const lease = held ?? { token: randomUUID(), ms: 1500 + Math.ceil(filterBytes / 1e5), purpose };
  const [status] = await store.ask(TAKE_LEASE, [
    store.dropped,
    lease.token,
    `${lease.ms}`,
    purpose,
  ]);
  return status === CURRENT ? lease : undefined;
}

/** Never rejects: a lease that cannot be ended runs out. */
export async function endLease(store: Store, { token }: Lease): Promise<void> {
  await store.run(END_LEASE, [token]).catch(() => {});
}
