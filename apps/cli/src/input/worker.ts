// The second thread: it splits, parses and hashes chunks, while the first probes and writes.

import { type MessagePort, parentPort } from "node:worker_threads";
import { createReader, type Reader } from "@maybeset/input";
import { failureOf, pack, type Reply, type Request, type Task } from "./parcel.js";
import { node } from "./platform.js";
import { type HashedRows, scan } from "./scan.js";

const port = parentPort as MessagePort;
let reader: Reader;
let task: Task;

function reply(message: Reply): void {
  port.postMessage(message, message.rows ? [message.rows.bytes.buffer as ArrayBuffer] : []);
}

function answer(chunk?: Uint8Array<ArrayBuffer>, sorts = false): void {
  let last: HashedRows | undefined;
  try {
    for (const rows of scan(reader, task.hasher, chunk)) {
      if (last) reply({ rows: last });
      // The reader has its own copy of a chunk this small before it gives any rows.
      last = pack(rows, sorts, last ? undefined : chunk?.buffer);
    }
    reply({ rows: last, finishes: chunk ? "chunk" : "input" });
  } catch (error) {
    reply({ rows: last, failure: failureOf(error) });
  }
}

async function serve(request: Request): Promise<void> {
  if ("task" in request) {
    task = request.task;
    reader = await createReader(task.settings, node, task.place);
  } else if ("chunk" in request) answer(request.chunk, request.sorts);
  else if (request.end.failure) reply({ failure: failureOf(reader.locate(request.end.failure)) });
  else answer();
}

let queue = Promise.resolve();
port.on("message", (request: Request) => {
  queue = queue.then(() => serve(request));
});
// An empty reply says that this thread is ready.
reply({});
