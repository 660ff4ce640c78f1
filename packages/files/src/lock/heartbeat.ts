// A lock's holder shows that it is alive by updating the modification time of the lock's folder. A
// worker thread does this, because the holder's own work may block the event loop for any length of
// time.

import { utimes } from "node:fs";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { THREAD_LIMITS, threadsThatFit } from "../address-space.js";

export const HEARTBEAT_MS = 500;

// The thread's code is a string, so that a bundler has no second file to find.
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

/**
 * Starts the thread. Returns undefined if Node's permission model or a memory limit forbids one.
 */
function startThread(): Worker | undefined {
  if (process.permission?.has("worker") === false || threadsThatFit() < 1) return undefined;
  // The thread does not inherit the program's flags or preloaded modules.
  const options = { eval: true, execArgv: [], env: {}, resourceLimits: THREAD_LIMITS };
  const started = new Worker(PROGRAM, options);
  started.unref();
  // The thread can fail, for example for lack of memory. Each holder's next check then starts a new
  // one.
  return started.on("error", () => {
    thread = undefined;
    holders.clear();
  });
}

/**
 * Keeps touching the folder that contains the file `holder`, for as long as that file exists. If no
 * thread can be started, it touches the folder once, and relies on the lock's timer to call it
 * again.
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
