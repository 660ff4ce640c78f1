// A worker thread. It does its tasks in the order they come, except that scans let the others go
// first: those are for earlier batches, which the output is waiting for.

import { type MessagePort, parentPort } from "node:worker_threads";
import type { Share } from "@maybeset/cuckoo/internal";
import { borrow, buffersToMove, giveBack, probe } from "./probe.js";
import { scan } from "./scan.js";
import { select } from "./select.js";

const tasks = { scan, select, borrow, probe, giveBack };
const port = parentPort as MessagePort;
let scanTurn: Promise<unknown> = Promise.resolve();

export type Tasks = typeof tasks;

port.on("message", async ({ id, name, task }: { id: number; name: keyof Tasks; task: never }) => {
  if (name === "scan") {
    scanTurn = scanTurn.then(() => new Promise(setImmediate));
    await scanTurn;
  }
  const result = await tasks[name](task);
  port.postMessage({ id, name, result }, name === "giveBack" ? buffersToMove(result as Share) : []);
});
// This first message says that the thread is ready.
port.postMessage({});
