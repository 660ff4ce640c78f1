// Loaded by the first save. They listen for signals, which a program that only loads has no need
// of, and `import` would spend milliseconds scanning them for their exports.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const doNothing = (): void => {};

export function loadLockfile(): typeof import("proper-lockfile") {
  // Node ignores this signal, so that a write past `ulimit -f` fails with an error. The library's
  // listener would make it fatal, if it were the only one.
  if (!process.listeners("SIGXFSZ").includes(doNothing)) process.on("SIGXFSZ", doNothing);
  return require("proper-lockfile");
}

/** Runs `action` if the process exits or is signalled. Returns a function that calls that off. */
export function onExit(action: () => void): () => void {
  return require("signal-exit")(action);
}
