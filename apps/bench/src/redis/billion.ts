import { RedisBloomFilter } from "@maybeset/redis";
import { connect, startCluster } from "@maybeset/servers";
import prettyBytes from "pretty-bytes";
import { slowestCommandMs } from "./slowest.js";

const PAGE_KEYS = 8000;
const SAMPLE_KEYS = 200_000;

function* idsBelow(count: number): Generator<Float64Array> {
  const page = new Float64Array(PAGE_KEYS);
  for (let first = 0; first < count; first += PAGE_KEYS) yield page.map((_, i) => first + i);
}

/** Builds a filter for a billion keys on a Cluster, puts `count` into it, and asks it. */
export async function spreadBillion(count: number): Promise<string> {
  const cluster = await startCluster();
  const { client, close } = await connect("ioredis", cluster);
  try {
    for (const node of cluster.nodes)
      await node.call("CONFIG", "SET", "slowlog-log-slower-than", 2000);
    const filter = new RedisBloomFilter(client, "billion", { capacity: 1e9, errorRate: 0.01 });
    const start = performance.now();
    await filter.rebuild(() => idsBelow(count));
    const lines = [
      `Built from ${count} keys in ${((performance.now() - start) / 1000).toFixed(1)} s`,
    ];

    const ask = async (label: string, idOf: (i: number) => number): Promise<void> => {
      const ids = Float64Array.from({ length: SAMPLE_KEYS }, (_, i) => idOf(i));
      const asked = performance.now();
      const found = (await filter.hasBatch(ids)).reduce((sum, answer) => sum + answer, 0);
      const rate = Math.round(SAMPLE_KEYS / (performance.now() - asked));
      lines.push(`${label}: ${found} of ${SAMPLE_KEYS} reported present, ${rate} thousand keys/s`);
    };
    await ask("Keys that were added", (i) => i * (count / SAMPLE_KEYS));
    await ask("Keys that were not", (i) => count + i);

    for (const node of cluster.nodes) {
      const regions = ((await node.call("KEYS", "maybeset:{billion:*}")) as string[]).length;
      const used = Number(/used_memory:(\d+)/.exec(`${await node.call("INFO", "memory")}`)?.[1]);
      const slowest = (await slowestCommandMs(node)).toFixed(1);
      lines.push(`A node: ${regions} regions, ${prettyBytes(used)}, slowest command ${slowest} ms`);
    }
    return lines.join("\n");
  } finally {
    close();
    await cluster.stop();
  }
}
