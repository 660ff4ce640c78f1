// Getting the lock: a hidden folder beside the file, with one holder's files in it. That works on
// Windows and over NFS too.
//
// No library does this job. proper-lockfile and lockfile listen for signals, and give away the lock
// of a holder whose event loop is busy. cross-process-lock goes by a lock's age alone. Those built on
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

/** A lock that has not been touched for this long is that of a dead or suspended writer. */
const STALE_MS = 5000;
/** Even one that looks old is watched for a while: clocks differ, and machines sleep. */
const WATCH_MS = 3 * HEARTBEAT_MS;
const LONGEST_PAUSE_MS = 100;
/** Windows refuses any use of a folder while it is being deleted, as if for lack of permission. */
const DELETING_CODES = ["EPERM", "EBUSY"];
const DELETING_MS = 2000;

const notALock = (folder: string, what: string): Error =>
  fileError("MAYBESET_NOT_REPLACEABLE", `${folder}: is needed as a lock, but ${what}: remove it`);

/** Removes those files, and the folder unless another holder has moved in. True if it is gone. */
async function clear(folder: string, names: string[]): Promise<boolean> {
  for (const name of names) await rm(join(folder, name), { force: true });
  const isGone = await rmdir(folder)
    .then(() => true)
    .catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
  return isGone === true;
}

/** Whoever may write beside the file has to be able to clear a dead writer's lock. */
async function share(folder: string): Promise<void> {
  const parent = await stat(dirname(folder));
  const handle = await open(folder, constants.O_RDONLY | constants.O_NOFOLLOW);
  const permissions = { ...parent, mode: parent.mode | 0o700 };
  await copyPermissions(permissions, handle, folder).finally(() => handle.close());
}

async function moveIn(folder: string, name: string): Promise<boolean> {
  await share(folder);
  await writeFile(join(folder, name), "");
  // The folder may have been cleared while it was empty, and made again by another.
  return (await readdir(folder)).length === 1;
}

async function tryToTake(folder: string, name: string): Promise<boolean> {
  const isMade = await mkdir(folder)
    .then(() => true)
    .catch(ignoring("EEXIST"));
  let isTaken: boolean | undefined;
  try {
    isTaken = isMade && (await moveIn(folder, name).catch(ignoring("ENOENT")));
    return isTaken === true;
  } finally {
    if (isMade && !isTaken) await clear(folder, [name]);
  }
}

/** Gives a function that clears the lock if its holder is dead, and says whether it did. */
function watch(folder: string): () => Promise<boolean> {
  let touched: number | undefined;
  let since = 0;
  return async () => {
    // The names first, so that none of them is newer than the time that condemns them.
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
    const stranger = names.find((name) => !isHolderName(name));
    if (stranger !== undefined) throw notALock(folder, `holds ${stranger}, which no lock made`);
    return clear(folder, names);
  };
}

/** Waits until no other writer has the folder. Returns the path of the new holder's file. */
export async function take(folder: string, { signal, onWait }: LockOptions): Promise<string> {
  const clearIfDead = watch(folder);
  let refusedSince: number | undefined;
  for (let waits = 0; ; ) {
    signal?.throwIfAborted();
    const name = await newHolderName();
    try {
      if (await tryToTake(folder, name)) return join(folder, name);
      const isCleared = await clearIfDead();
      refusedSince = undefined;
      if (isCleared) continue;
    } catch (error) {
      refusedSince ??= performance.now();
      if (performance.now() - refusedSince > DELETING_MS) throw error;
      ignoring(...DELETING_CODES)(error);
    }
    if (waits === 0) onWait?.();
    await sleep(Math.min(2 ** waits++, LONGEST_PAUSE_MS) * (0.5 + Math.random()));
  }
}
