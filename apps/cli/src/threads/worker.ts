// A worker thread. It starts the tasks that it is sent in order, and replies to each.

import { type MessagePort, parentPort } from "node:worker_threads";
import type { Share } from "@maybeset/cuckoo/internal";
import { borrow, buffersToMove, giveBack, probe } from "./probe.js";
import { scan } from "./scan.js";
import { select } from "./select.js";

const tasks = { scan, select, borrow, probe, giveBack };
const port = parentPort as MessagePort;

export type Tasks = typeof tasks;

port.on("message", async ({ id, name, task }: { id: number; name: keyof Tasks; task: never }) => {
  const result = await tasks[name](task);
  port.postMessage({ id, result }, name === "giveBack" ? buffersToMove(result as Share) : []);
});
// This first message says that the thread is ready.
port.postMessage({});
