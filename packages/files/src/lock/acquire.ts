// Acquires a file's lock. The lock is a hidden folder next to the file, which contains the files of
// one holder. This also works on Windows and over NFS.
//
// No library fits. proper-lockfile and lockfile install signal listeners, and give away the lock of
// a holder whose event loop is busy. cross-process-lock looks only at a lock's age. Those built on
// flock, such as fd-lock, are native code, which cannot be bundled.

import {
  constants,
  lstat,
  mkdir,
  open,
  readdir,
  rm,
  rmdir,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileError, ignoring } from "../errors.js";
import { copyPermissions } from "../permissions.js";
import { HEARTBEAT_MS } from "./heartbeat.js";
import { hasEnded, isHolderName, newHolderName } from "./holder.js";

export interface LockOptions {
  /** Stops the wait for another writer. Default: wait as long as that writer lives. */
  signal?: AbortSignal;
  /** Called once, if another writer has the file. */
  onWait?: () => void;
}

/** A lock that has not been touched for this long belongs to a dead or suspended writer. */
const STALE_MS = 5000;
/**
 * Even a lock that looks old is watched for this long, because clocks differ and machines sleep.
 */
const WATCH_MS = 3 * HEARTBEAT_MS;
const MAX_PAUSE_MS = 100;
/** Windows refuses any use of a folder while it is being deleted, as if for lack of permission. */
const DELETING_CODES = ["EPERM", "EBUSY"];
const DELETING_MS = 2000;

const notALock = (folder: string, what: string): Error =>
  fileError("MAYBESET_NOT_REPLACEABLE", `${folder}: is needed as a lock, but ${what}: remove it`);

/**
 * Removes the named files, and then the folder unless a new holder has claimed it. Returns true if
 * the folder is gone.
 */
async function clear(folder: string, names: string[]): Promise<boolean> {
  for (const name of names) await rm(join(folder, name), { force: true });
  const isGone = await rmdir(folder)
    .then(() => true)
    .catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
  return isGone === true;
}

/**
 * Gives the folder its parent's permissions, so that anyone who may write there can clear a dead
 * writer's lock.
 */
async function inheritPermissions(folder: string): Promise<void> {
  const parent = await stat(dirname(folder));
  const handle = await open(folder, constants.O_RDONLY | constants.O_NOFOLLOW);
  const permissions = { ...parent, mode: parent.mode | 0o700 };
  await copyPermissions(permissions, handle, folder).finally(() => handle.close());
}

async function claimFolder(folder: string, name: string): Promise<boolean> {
  await inheritPermissions(folder);
  await writeFile(join(folder, name), "");
  // Another writer may have removed the folder while it was empty and created it again. Then both
  // writers' files are in it, and this attempt fails.
  return (await readdir(folder)).length === 1;
}

async function tryToAcquire(folder: string, name: string): Promise<boolean> {
  const isMade = await mkdir(folder)
    .then(() => true)
    .catch(ignoring("EEXIST"));
  let isTaken: boolean | undefined;
  try {
    isTaken = isMade && (await claimFolder(folder, name).catch(ignoring("ENOENT")));
    return isTaken === true;
  } finally {
    if (isMade && !isTaken) await clear(folder, [name]);
  }
}

/** Returns a function that clears the lock if its holder is dead, and reports whether it did. */
function watchForDeadHolder(folder: string): () => Promise<boolean> {
  let touched: number | undefined;
  let since = 0;
  return async () => {
    // Read the names before the modification time, so that a new holder's files are never removed
    // because of an old time.
    const names =
      (await readdir(folder).catch(ignoring("ENOENT", "EACCES", "ENOTDIR", "ELOOP"))) ?? [];
    const stats = await lstat(folder).catch(ignoring("ENOENT"));
    if (stats === undefined) return false;
    if (!stats.isDirectory()) {
      throw notALock(folder, stats.isSymbolicLink() ? "is a symbolic link" : "is not a folder");
    }
    if (stats.mtimeMs !== touched) [touched, since] = [stats.mtimeMs, performance.now()];
    const watched = performance.now() - since;
    const isStale = watched > WATCH_MS && Math.max(watched, Date.now() - touched) > STALE_MS;
    const isDead = names.length > 0 && (await Promise.all(names.map(hasEnded))).every(Boolean);
    if (!isStale && !isDead) return false;
    const foreignFile = names.find((name) => !isHolderName(name));
    if (foreignFile !== undefined)
      throw notALock(folder, `holds ${foreignFile}, which no lock made`);
    return clear(folder, names);
  };
}

/** Waits until no other writer has the folder. Returns the path of the new holder's file. */
export async function acquire(folder: string, { signal, onWait }: LockOptions): Promise<string> {
  const clearIfDead = watchForDeadHolder(folder);
  let refusedSince: number | undefined;
  for (let waits = 0; ; ) {
    signal?.throwIfAborted();
    const name = await newHolderName();
    try {
      if (await tryToAcquire(folder, name)) return join(folder, name);
      const isCleared = await clearIfDead();
      refusedSince = undefined;
      if (isCleared) continue;
    } catch (error) {
      refusedSince ??= performance.now();
      if (performance.now() - refusedSince > DELETING_MS) throw error;
      ignoring(...DELETING_CODES)(error);
    }
    if (waits === 0) onWait?.();
    await sleep(Math.min(2 ** waits++, MAX_PAUSE_MS) * (0.5 + Math.random()));
  }
}
