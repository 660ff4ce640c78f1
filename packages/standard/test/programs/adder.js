// A worker that adds keys to shared filters, each time in step with the other workers.

import { parentPort, workerData } from "node:worker_threads";
import { BloomFilter, FilterFullError } from "@maybeset/standard";

const { arrivals, threads } = workerData;

let rounds = 0;

/** Spins, since a thread that has to be woken would start too late to contend. */
function waitForOthers() {
  rounds++;
  Atomics.add(arrivals, 0, 1);
  while (Atomics.load(arrivals, 0) < rounds * threads);
}

parentPort.on("message", ({ handle, keys, batched }) => {
  const filter = BloomFilter.attach(handle);
  waitForOthers();
  try {
    const answers = batched
      ? filter.addBatch(keys)
      : Uint8Array.from(keys, (key) => filter.add(key));
    parentPort.postMessage(answers);
  } catch (error) {
    if (!(error instanceof FilterFullError)) throw error;
    parentPort.postMessage("full");
  }
});
