import { writeFile } from "node:fs/promises";
import type { ReadonlyFilter } from "@maybeset/core";
import {
  checkAsCreated,
  contentsOf,
  describe,
  hasherOf,
  openHasher,
  typeError,
} from "@maybeset/core/internal";
import { type AnyMutableFilter, type FilterOf, loadKind, type Variant } from "@maybeset/variants";
import { Draft } from "./draft.js";
import { LOAD_OPTIONS, type LoadFilterOptions, loadChecked } from "./load.js";
import type { LockOptions } from "./lock/acquire.js";
import { Lock } from "./lock/lock.js";
import { checkReplaceable, realTarget } from "./target.js";

/** The variants that take keys. */
export type MutableVariant = {
  [V in Variant]: FilterOf[V] extends AnyMutableFilter ? V : never;
}[Variant];

export interface UpdateOptions<V extends Variant = MutableVariant>
  extends LockOptions,
    LoadFilterOptions<V> {
  /**
   * Makes the filter to start with if the file is missing or empty. It is called at every open, and
   * a stored filter whose options conflict with its result is refused. Default: the file must hold
   * a filter.
   */
  create?: () => FilterOf[V] | Promise<FilterOf[V]>;
}

export const UPDATE_OPTIONS = [...LOAD_OPTIONS, "create", "signal", "onWait"];

async function createChecked<F extends ReadonlyFilter>(
  create: () => F | Promise<F>,
  secret: Uint8Array | undefined,
): Promise<F> {
  const filter = await create();
  if (!contentsOf(filter)) throw typeError(`create must return a filter, got ${describe(filter)}`);
  // If `create` left out the secret, its filter would be saved and these options could never load
  // it again.
  if (secret !== undefined) openHasher(hasherOf(filter), secret);
  return filter;
}

/** A filter's file together with its lock. It can be loaded, and saved any number of times. */
export class FilterFile {
  readonly lock: Lock;
  readonly #path: string | URL;

  static async lock(path: string | URL, options: LockOptions): Promise<FilterFile> {
    // Check first, so that no lock is created next to something like /dev/null.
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
    const created = create && (await createChecked(create, loading.secret));
    if (isEmpty && created) return created;
    const stored = await loadChecked(this.#path, loading, async ({ variant }) => {
      if (loading.variant !== undefined || (await loadKind(variant)).can.add) return;
      throw typeError(
        `${this.#path}: a ${variant} filter takes no more keys: build a new one and use saveFilter`,
      );
    });
    if (created) checkAsCreated(`${this.#path}`, stored, created);
    return stored;
  }

  /** The new file takes the old one's place once it is written and `beforeCommit` has resolved. */
  async save(chunks: Iterable<Uint8Array>, beforeCommit?: () => Promise<void>): Promise<void> {
    await checkReplaceable(this.#path);
    const draft = await Draft.start(this.lock);
    try {
      await writeFile(draft.file, chunks);
      await beforeCommit?.();
      await draft.commit();
    } finally {
      await draft.discard();
    }
  }
}
