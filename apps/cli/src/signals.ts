// Ctrl-C and its kin, for a run that has something to tidy up or to save.

import { releaseLocks } from "@maybeset/files/internal";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let catcher: ((signal: NodeJS.Signals) => void) | undefined;

/** Ending by the signal, and not with a status, tells a shell to stop its loop or script too. */
export function dieBy(signal: NodeJS.Signals): void {
  releaseLocks();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

function onSignal(signal: NodeJS.Signals): void {
  const handle = catcher ?? dieBy;
  catcher = undefined;
  handle(signal);
}

/** From now on, a signal leaves no lock or draft behind. */
export function tidyOnSignals(): void {
  for (const signal of SIGNALS) process.off(signal, onSignal).on(signal, onSignal);
}

/** Resolves with the next signal, which then does not end the process. A second one does. */
export function catchSignal(): Promise<NodeJS.Signals> {
  tidyOnSignals();
  return new Promise((resolve) => {
    catcher = resolve;
  });
}
