// Ctrl-C and similar signals, for a run that has something to tidy up or to save.

import { releaseLocks } from "@maybeset/files/internal";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Signals that come within this time of the first are the same request. `timeout` and `npx` each
 * pass on a signal that the whole process group gets as well.
 */
const SAME_REQUEST_MS = 500;

let catcher: ((signal: NodeJS.Signals) => void) | undefined;
let caughtAt: number | undefined;

/** Ending by the signal, and not with a status, tells a shell to stop its loop or script too. */
export function dieBy(signal: NodeJS.Signals): void {
  releaseLocks();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

function onSignal(signal: NodeJS.Signals): void {
  caughtAt ??= performance.now();
  if (catcher && performance.now() - caughtAt < SAME_REQUEST_MS) catcher(signal);
  else dieBy(signal);
}

/** From now on, a signal leaves no lock or draft behind. */
export function tidyOnSignals(): void {
  for (const signal of SIGNALS) {
    // Without a listener, even for a moment, a signal would end the process.
    if (!process.listeners(signal).includes(onSignal)) process.on(signal, onSignal);
  }
}

/** Resolves with the next signal, which then does not end the process. A later one does. */
export function catchSignal(): Promise<NodeJS.Signals> {
  tidyOnSignals();
  return new Promise((resolve) => {
    catcher = resolve;
  });
}
