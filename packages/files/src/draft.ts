// The new file, which takes the old one's place in a single rename once it is whole.
//
// A lock that expires can be taken from a writer that was only suspended. So each writer makes its
// draft and removes all others *before* it reads the filter. Of two that overlap, at least one
// then has no draft left to rename, and neither can overwrite keys that it has not seen.

import { existsSync, rmdirSync, unlinkSync } from "node:fs";
import { type FileHandle, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileError, ignoring } from "./errors.js";
import { syncFolder } from "./sync-folder.js";
import { beside, type OldFile } from "./target.js";

export class Draft {
  readonly #target: string;
  readonly #folder: string;
  readonly #path: string;
  #file: FileHandle | undefined;

  constructor(target: string) {
    this.#target = target;
    this.#folder = beside(target, "draft");
    this.#path = join(this.#folder, `${process.pid}-${Math.random().toString(36).slice(2)}`);
  }

  /** Makes the draft, and removes all others. */
  async start(): Promise<void> {
    await mkdir(this.#folder).catch(ignoring("EEXIST"));
    this.#file = await open(this.#path, "wx");
    for (const name of await readdir(this.#folder)) {
      const path = join(this.#folder, name);
      if (path !== this.#path) await rm(path, { force: true });
    }
  }

  /** Resolves once the new contents are on disk under the target's name, with `old`'s permissions. */
  async commit(chunks: Iterable<Uint8Array>, old: OldFile | undefined): Promise<void> {
    const file = this.#file as FileHandle;
    if (old) {
      // Only root may give a file away, and some file systems have no permissions.
      await file.chown(old.uid, old.gid).catch(ignoring("EPERM"));
      await file.chmod(old.mode).catch(ignoring("EPERM"));
    }
    await writeFile(file, chunks);
    await file.sync();
    await file.close();
    await rename(this.#path, this.#target).catch((error) => {
      ignoring("ENOENT")(error);
      throw fileError(
        "MAYBESET_LOCK_LOST",
        `${this.#target}: not saved, since another writer took over while this one was stalled`,
      );
    });
    await syncFolder(dirname(this.#target));
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }

  /** Synchronous, so that it can run as the process exits. */
  remove(): void {
    try {
      if (existsSync(this.#path)) unlinkSync(this.#path);
      rmdirSync(this.#folder);
    } catch {
      // The next writer has the folder, or will clear it.
    }
  }
}
