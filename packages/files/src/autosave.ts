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
   * Called once if a save fails or the lock is lost. Automatic saving has then stopped. By default
   * the error is thrown as an uncaught exception.
   */
  onError?: (error: Error) => void;
}

export interface Autosave<F> {
  readonly filter: F;
  /** Saves now, and resolves once the file is on disk. */
  save(): Promise<void>;
  /** Saves one last time, and releases the lock. */
  close(): Promise<void>;
}

/**
 * Each save at the end of a program lets its timers and other listeners run once more, and they may
 * add keys. Without a limit, a timer that always does would keep the program from ever ending.
 */
const MAX_FINAL_SAVES = 10;

function crash(error: Error): never {
  throw error;
}

/**
 * Locks and loads a filter's file, and keeps saving it until `close` is called. It saves about once
 * a second while the filter changes, and less often if saving would take over a tenth of the time.
 * It also saves when the program ends normally. Other writers wait for the lock.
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
    // Call it outside any promise, so that an error that it throws is an uncaught exception.
    queueMicrotask(() => onError(error as Error));
  };
  const saver = new Saver(file, filter, { onError: fail });
  lock.lost.onabort = () => fail(lock.lost.reason);
  let finalSavesLeft = MAX_FINAL_SAVES;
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
