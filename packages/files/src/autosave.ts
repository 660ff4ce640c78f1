import { checkOptions, describe, typeError } from "@maybeset/core/internal";
import type { FilterOf, Variant } from "@maybeset/variants";
import { beforeExit } from "./before-exit.js";
import { differsFromFile } from "./changes.js";
import {
  FilterFile,
  type MutableVariant,
  UPDATE_OPTIONS,
  type UpdateOptions,
} from "./filter-file.js";
import { Saver } from "./saver.js";

export interface AutosaveOptions<V extends Variant = MutableVariant> extends UpdateOptions<V> {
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

/**
 * Each save at the end of a program lets its timers and other listeners run once more, and they may
 * add keys. Without a limit, a timer that always does would keep the program from ever ending.
 */
const MOST_FINAL_SAVES = 10;

function crash(error: Error): never {
  throw error;
}

/**
 * Locks and loads a filter's file, and keeps saving it until `close`: about once a second while it
 * changes, and less often where that would take over a tenth of the time. It is also saved when the
 * program ends by itself. Other writers wait.
 */
export async function autosaveFilter<V extends Variant = MutableVariant>(
  path: string | URL,
  options: AutosaveOptions<V> = {},
): Promise<Autosave<FilterOf[V]>> {
  checkOptions(options, [...UPDATE_OPTIONS, "onError"]);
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

  let closing: Promise<void> | undefined;
  let hasFailed = false;
  const fail = (error: unknown): void => {
    if (hasFailed || closing) return;
    hasFailed = true;
    void stop();
    // Outside any promise, so that what it throws is an uncaught error.
    queueMicrotask(() => onError(error as Error));
  };
  const saver = new Saver(file, filter, { onError: fail });
  lock.lost.onabort = () => fail(lock.lost.reason);
  let finalSavesLeft = MOST_FINAL_SAVES;
  const stopFinalSaves = beforeExit(async () => {
    if (finalSavesLeft === 0 || !(await differsFromFile(filter, lock.target))) return;
    finalSavesLeft--;
    await saver.save().catch(fail);
  });
  const stop = (): Promise<void> => {
    stopFinalSaves();
    return saver.stop();
  };
  const close = async (): Promise<void> => {
    await stop();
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
