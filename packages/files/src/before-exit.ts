// One `beforeExit` listener serves all open filters, since Node warns of more than ten.

const callbacks = new Set<() => void>();

function runCallbacks(): void {
  // After the program's own listeners.
  for (const callback of callbacks) queueMicrotask(callback);
}

/** Has a function called whenever the program is about to end. Returns one that stops that. */
export function beforeExit(callback: () => void): () => void {
  if (callbacks.size === 0) process.on("beforeExit", runCallbacks);
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) process.off("beforeExit", runCallbacks);
  };
}
