// The new file, which takes the old one's place in a single rename once it is whole.
//
// A lock can be taken from a writer that was only suspended. The draft lies in the lock's folder,
// which has to be emptied for that. So such a writer has nothing left to rename, and cannot
// overwrite keys that it has not seen.

import { constants, type FileHandle, open, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import stubborn from "stubborn-fs";
import { ignoring } from "./errors.js";
import type { Lock } from "./lock/lock.js";
import { copyPermissions, HAS_PERMISSION_MODEL } from "./permissions.js";
import { syncFolder } from "./sync-folder.js";

/** Windows refuses a rename while a reader or a virus scanner has the file open. */
const RENAME_MS = 10_000;

const { O_CREAT, O_EXCL, O_SYNC, O_WRONLY } = constants;
/** Where `fsync` is forbidden, each write goes to the disk at once instead. */
const FLAGS = O_WRONLY | O_CREAT | O_EXCL | (HAS_PERMISSION_MODEL ? O_SYNC : 0);

export class Draft {
  readonly file: FileHandle;
  readonly #lock: Lock;

  /** An empty file with the permissions of the one that it will replace. One at a time. */
  static async start(lock: Lock): Promise<Draft> {
    const old = await stat(lock.target).catch(ignoring("ENOENT"));
    const file = await open(lock.draftPath, FLAGS, old && 0o600).catch(ignoring("ENOENT"));
    if (file === undefined) lock.check(true);
    const draft = new Draft(lock, file as FileHandle);
    try {
      // Only now, or the draft could lie in the next holder's folder.
      lock.check();
      if (old) await copyPermissions(old, draft.file, lock.draftPath);
      return draft;
    } catch (error) {
      await draft.discard();
      throw error;
    }
  }

  private constructor(lock: Lock, file: FileHandle) {
    this.#lock = lock;
    this.file = file;
  }

  /** Puts it in the old file's place. With `durably`, that also outlasts a power cut. */
  async commit(durably = true): Promise<void> {
    const { draftPath, target } = this.#lock;
    if (durably) await this.file.sync().catch(ignoring("ERR_ACCESS_DENIED"));
    await this.file.close();
    await stubborn.retry
      .rename({ timeout: RENAME_MS })(draftPath, target)
      .catch((error) => {
        ignoring("ENOENT")(error);
        this.#lock.check(true);
      });
    if (durably) await syncFolder(dirname(target));
  }

  /** Does nothing after `commit`. */
  async discard(): Promise<void> {
    await this.file.close();
    await rm(this.#lock.draftPath, { force: true });
  }
}
