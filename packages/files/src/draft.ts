// A draft is the temporary file that a save writes. Once complete, it replaces the old file in one
// atomic rename.
//
// A lock can be taken over from a writer that was only suspended. The draft is kept inside the
// lock's folder, which a takeover has to empty. A writer that has lost its lock therefore has
// nothing left to rename, and cannot overwrite keys that it has not seen.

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
/** Node's permission model forbids `fsync`, so under it every write is synchronous instead. */
const FLAGS = O_WRONLY | O_CREAT | O_EXCL | (HAS_PERMISSION_MODEL ? O_SYNC : 0);

export class Draft {
  readonly file: FileHandle;
  readonly #lock: Lock;

  /**
   * Creates an empty draft with the permissions of the file that it will replace. A lock has one
   * draft at a time.
   */
  static async start(lock: Lock): Promise<Draft> {
    const old = await stat(lock.target).catch(ignoring("ENOENT"));
    const file = await open(lock.draftPath, FLAGS, old && 0o600).catch(ignoring("ENOENT"));
    if (file === undefined) lock.check(true);
    const draft = new Draft(lock, file as FileHandle);
    try {
      // Check the lock after opening. Otherwise the draft could have been created in the next
      // holder's folder.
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

  /** Renames the draft over the old file. With `durably`, the result also survives a power cut. */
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

  /** Closes and removes the draft. It does nothing after `commit`. */
  async discard(): Promise<void> {
    await this.file.close();
    await rm(this.#lock.draftPath, { force: true });
  }
}
