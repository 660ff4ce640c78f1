import { writeFile } from "node:fs/promises";
import type { FilterOf, Variant } from "@maybeset/variants";
import { Draft } from "./draft.js";
import { type LoadFilterOptions, loadFilter } from "./load.js";
import { Lock } from "./lock/lock.js";
import type { LockOptions } from "./lock/take.js";
import { checkReplaceable, realTarget } from "./target.js";

export interface UpdateOptions<V extends Variant = Variant>
  extends LockOptions,
    LoadFilterOptions<V> {
  /** Makes the filter if the file is missing or empty. Default: that is an error. */
  create?: () => FilterOf[V] | Promise<FilterOf[V]>;
}

/** A filter's file, locked: it can be loaded, and saved any number of times. */
export class FilterFile {
  readonly lock: Lock;
  readonly #path: string | URL;

  static async lock(path: string | URL, options: LockOptions): Promise<FilterFile> {
    // So that no lock is made beside something like /dev/null.
    await checkReplaceable(path);
    return new FilterFile(path, await Lock.take(await realTarget(path), options));
  }

  private constructor(path: string | URL, lock: Lock) {
    this.#path = path;
    this.lock = lock;
  }

  async load<V extends Variant>(options: UpdateOptions<V>): Promise<FilterOf[V]> {
    const { create, signal: _signal, onWait: _onWait, ...loading } = options;
    const isEmpty = !(await checkReplaceable(this.#path))?.size;
    return isEmpty && create ? create() : loadFilter(this.#path, loading);
  }

  /** `approve` is asked once the chunks are written. If it says no, the old file stays. */
  async save(
    chunks: Iterable<Uint8Array>,
    approve: () => boolean | Promise<boolean> = () => true,
  ): Promise<void> {
    await checkReplaceable(this.#path);
    const draft = await Draft.start(this.lock);
    try {
      await writeFile(draft.file, chunks);
      if (await approve()) await draft.commit();
    } finally {
      await draft.discard();
    }
  }
}
