import { setTimeout as sleep } from "node:timers/promises";
import type { Pointer, View } from "../stored/pointer.js";

/** Well within the time that a rebuild waits before it scans. */
const WATCH_MS = 100;

export interface Watcher {
  /** Whether this process knows something that Redis must not be without. */
  isWatching(): boolean;
  /** Tells Redis again whatever it has lost. */
  remind(view: View): Promise<void>;
}

/** Returns a function that shows the watcher the pointer, over and over, for as long as it watches. */
export function watchOf(pointer: Pointer, watcher: Watcher, closed: AbortSignal): () => void {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    while (watcher.isWatching()) {
      await sleep(WATCH_MS, undefined, { ref: false });
      if (closed.aborted) return;
      await pointer
        .read()
        .then((view) => watcher.remind(view))
        .catch(() => {});
    }
    running = false;
  };
}
