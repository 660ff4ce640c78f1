// A holder shows that it lives by touching its lock. A thread does it, since the event loop may be
// blocked for any length of time by the holder's own work.

import { utimes } from "node:fs";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { THREAD_LIMITS, threadsThatFit } from "../address-space.js";

export const HEARTBEAT_MS = 500;

// As text, so that a bundler has no second file to find.
const PROGRAM = `
  const { existsSync, utimesSync } = require("node:fs");
  const { dirname } = require("node:path");
  let timer;
  require("node:worker_threads").parentPort.on("message", (holders) => {
    const touch = () => {
      for (const holder of holders) {
        try {
          if (existsSync(holder)) utimesSync(dirname(holder), new Date(), new Date());
        } catch {}
      }
    };
    clearInterval(timer);
    touch();
    if (holders.length > 0) timer = setInterval(touch, ${HEARTBEAT_MS});
  });`;

const holders = new Set<string>();
let thread: Worker | undefined;

/** Undefined where Node's permission model or a limit on memory allows none. */
function startThread(): Worker | undefined {
  if (process.permission?.has("worker") === false || threadsThatFit() < 1) return undefined;
  // Without the program's own flags and preloaded modules.
  const options = { eval: true, execArgv: [], env: {}, resourceLimits: THREAD_LIMITS };
  const started = new Worker(PROGRAM, options);
  started.unref();
  // Such as for want of memory. Each holder's next check starts another.
  return started.on("error", () => {
    thread = undefined;
    holders.clear();
  });
}

/**
 * Keeps the folder of a holder's file fresh, for as long as that file is there. With no thread it
 * touches the folder just once, and the holder's regular checks call it again.
 */
export function startHeartbeat(holder: string): void {
  if (holders.has(holder)) return;
  thread ??= startThread();
  if (thread === undefined) {
    utimes(dirname(holder), new Date(), new Date(), () => {});
    return;
  }
  holders.add(holder);
  thread.postMessage([...holders]);
}

export function stopHeartbeat(holder: string): void {
  if (holders.delete(holder)) thread?.postMessage([...holders]);
}
