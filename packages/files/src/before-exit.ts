// One `beforeExit` listener serves all open filters, since Node warns of more than ten.

const callbacks = new Set<() => void>();

function runCallbacks(): void {
  // A microtask runs after the program's own `beforeExit` listeners.
  for (const callback of callbacks) queueMicrotask(callback);
}

/**
 * Registers a callback for whenever the program is about to end. Returns a function that removes
 * it.
 */
export function beforeExit(callback: () => void): () => void {
  if (callbacks.size === 0) process.on("beforeExit", runCallbacks);
  callbacks.add(callback);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) process.off("beforeExit", runCallbacks);
  };
}
