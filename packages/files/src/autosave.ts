import { checkOptions, describe, typeError } from "@maybeset/core/internal";
import type { FilterOf, Variant } from "@maybeset/variants";
import { FilterFile, type UpdateOptions } from "./filter-file.js";
import type {} from "./load.js";
import { Saver } from "./saver.js";

export interface AutosaveOptions<V extends Variant = Variant> extends UpdateOptions<V> {
  /**
   * Called once, if a save fails or the lock is lost. Saving by itself has then stopped.
   * Default: the error is thrown as an uncaught one.
   */
  onError?: (error: Error) => void;
}

export interface Autosave<F> {
  readonly filter: F;
  /** Saves now, and resolves once the file is on disk. */
  save(): Promise<void>;
  /** Saves a last time, and lets other writers have the file. */
  close(): Promise<void>;
}

function crash(error: Error): never {
  throw error;
}

/**
 * Locks and loads a filter's file, and keeps saving it until `close`: about once a second while it
 * changes, and less often where that would take over a tenth of the time. Other writers wait.
 */
export async function autosaveFilter<V extends Variant = Variant>(
  path: string | URL,
  options: AutosaveOptions<V> = {},
): Promise<Autosave<FilterOf[V]>> {
  checkOptions(options, ["create", "variant", "maxBytes", "secret", "signal", "onWait", "onError"]);
  const { onError = crash, ...opening } = options;
  if (typeof onError !== "function") {
    throw typeError(`onError must be a function, got ${describe(onError)}`);
  }
  const file = await FilterFile.lock(path, opening);
  const { lock } = file;
  let filter: FilterOf[V];
  try {
    lock.keepFresh();
    filter = await file.load(opening);
  } catch (error) {
    lock.release();
    throw error;
  }

  const saver = new Saver(file, { filter });
  let closing: Promise<void> | undefined;
  let hasFailed = false;
  for (const signal of [saver.failed, lock.lost]) {
    signal.addEventListener("abort", () => {
      if (hasFailed || closing) return;
      hasFailed = true;
      void saver.stop();
      onError(signal.reason);
    });
  }
  const close = async (): Promise<void> => {
    await saver.stop();
    await saver.save().finally(() => lock.release());
  };
  return {
    filter,
    async save() {
      if (closing) throw typeError(`${path}: save() was called after close()`);
      await saver.save();
    },
    close: () => (closing ??= close()),
  };
}
