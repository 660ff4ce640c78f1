import cluster from "node:cluster";
import { isMainThread } from "node:worker_threads";
import type { GuardFilter } from "@maybeset/core/guard";
import { checkCapacity, checkErrorRate, checkOptions } from "@maybeset/core/internal";
import { MemoryPort } from "./port.js";

export interface SingleProcessFilterOptions {
  errorRate: number;
  /** The least capacity. The filter is made for twice the keys that it finds. Default 1,000. */
  capacity?: number;
}

/** Names the kind of thread or process that this is, if the application probably has several of them. */
function siblingsIn(): string | undefined {
  const { pm_id, NODE_APP_INSTANCE, instances } = process.env;
  if (!isMainThread) return "a worker thread";
  if ((pm_id ?? NODE_APP_INSTANCE) !== undefined && instances !== "1")
    return "one of PM2's instances";
  const hasWorkers = Object.keys(cluster.workers ?? {}).length > 0;
  return cluster.isWorker || hasWorkers ? "a process of a cluster" : undefined;
}

function checkSingleProcess(): void {
  const place = siblingsIn();
  if (place === undefined) return;
  const message =
    `singleProcessFilter cannot be used in ${place}, since it would report the rows that the others ` +
    `write as missing. Use a RedisBloomFilter from @maybeset/redis or, for a PostgreSQL table, ` +
    `followTable from @maybeset/postgres`;
  throw Object.assign(new Error(message), { code: "MAYBESET_NOT_SINGLE_PROCESS" });
}

/**
 * A guard's filter in this process's memory. It sees only this process's writes, so a row that any
 * other process inserts is reported missing. It throws where it can tell that there are others.
 */
export function singleProcessFilter(options: SingleProcessFilterOptions): GuardFilter {
  const { capacity = 1000, errorRate } = checkOptions(options, ["errorRate", "capacity"]);
  checkSingleProcess();
  const port = new MemoryPort(checkCapacity(capacity), checkErrorRate(errorRate));
  return {
    guardPort({ lateCommitMs }) {
      port.lateCommitMs = Math.max(port.lateCommitMs, lateCommitMs);
      return port;
    },
  };
}
