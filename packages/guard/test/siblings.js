// Makes a singleProcessFilter in the kind of place that its argument names, for single-process.test.ts.

import cluster from "node:cluster";
import { isMainThread, Worker } from "node:worker_threads";
import { singleProcessFilter } from "@maybeset/guard";

function tryFilter() {
  try {
    singleProcessFilter({ errorRate: 0.01 });
    process.stdout.write("accepted");
  } catch ({ code, message }) {
    process.stdout.write(`${code} ${message}`);
  }
}

const how = process.argv[2];
if (how === "thread" && isMainThread) new Worker(new URL(import.meta.url));
else if (how === "cluster" && cluster.isPrimary) cluster.fork();
else if (how !== "primary") tryFilter();
else if (cluster.isPrimary) {
  cluster.fork();
  tryFilter();
}
cluster.worker?.disconnect();
