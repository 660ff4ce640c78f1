// Taking turns. The lock is a folder whose time its holder keeps fresh, which also works over NFS.

import { setTimeout as sleep } from "node:timers/promises";
import { loadLockfile } from "./dependencies.js";
import { ignoring } from "./errors.js";
import { beside } from "./target.js";

export interface LockOptions {
  /** Stops the wait for another writer. Default: wait as long as that writer lives. */
  signal?: AbortSignal;
  /** Called once, if another writer has the file. */
  onWait?: () => void;
}

type Release = () => Promise<void>;

/** A lock that has not been refreshed for this long is a dead writer's. */
const STALE_MS = 5000;
const LONGEST_PAUSE_MS = 100;

async function tryLock(target: string): Promise<Release | undefined> {
  const lockfile = loadLockfile();
  // A lost lock needs no handler: the draft is lost with it, and the save then fails.
  const common = { realpath: false, update: 1000, onCompromised: () => {} };
  const take = (path: string, stale: number): Promise<Release | undefined> =>
    lockfile.lock(path, { ...common, lockfilePath: path, stale }).catch(ignoring("ELOCKED"));

  const path = beside(target, "lock");
  const release = await take(path, Number.POSITIVE_INFINITY);
  if (release) return release;
  if (await lockfile.check(path, { ...common, lockfilePath: path, stale: STALE_MS })) {
    return undefined;
  }
  // One waiter at a time clears a dead lock, or a second could clear the first's new one.
  const endTakeover = await take(beside(target, "takeover"), STALE_MS);
  try {
    return endTakeover && (await take(path, STALE_MS));
  } finally {
    await endTakeover?.();
  }
}

/** Waits until no other writer has the file. */
export async function lock(target: string, { signal, onWait }: LockOptions): Promise<Release> {
  for (let tries = 0; ; tries++) {
    signal?.throwIfAborted();
    const release = await tryLock(target);
    if (release)
      return () => release().catch(ignoring("ERELEASED")).catch(ignoring("ENOTACQUIRED"));
    if (tries === 0) onWait?.();
    await sleep(Math.min(2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random()));
  }
}
