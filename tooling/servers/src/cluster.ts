import { HOST } from "./daemon.js";
import { type RedisServer, startRedis } from "./redis.js";
import { until } from "./until.js";

const SLOTS = 16_384;
const NODES = 3;

export interface RedisCluster {
  readonly nodes: readonly RedisServer[];
  /** The port of one node, from which a client finds the rest. */
  readonly port: number;
  /** The node that holds a key. */
  nodeOf(key: string): Promise<RedisServer>;
  /** Moves a key's slot to another node, as resharding does. `midway` runs before any key moves. */
  moveSlot(key: string, to?: RedisServer, midway?: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

/** Starts three primaries with a third of the slots each. */
export async function startCluster(): Promise<RedisCluster> {
  const buses: string[] = [];
  const nodes: RedisServer[] = [];
  for (let i = 0; i < NODES; i++) {
    const node = await startRedis("--cluster-enabled", "yes");
    buses.push(`${await node.call("CLUSTER", "NODES")}`.split(/[@, ]/)[2]);
    const [first, next] = [i, i + 1].map((n) => Math.floor((n * SLOTS) / NODES));
    await node.call("CLUSTER", "ADDSLOTSRANGE", first, next - 1);
    await node.call("CLUSTER", "SET-CONFIG-EPOCH", i + 1);
    for (const [j, other] of nodes.entries()) {
      await node.call("CLUSTER", "MEET", HOST, other.port, buses[j]);
    }
    nodes.push(node);
  }
  for (const node of nodes) {
    await until("the cluster to form", async () =>
      `${await node.call("CLUSTER", "INFO")}`.includes("cluster_state:ok"),
    );
  }
  const slotOf = async (key: string) => Number(await nodes[0].call("CLUSTER", "KEYSLOT", key));

  async function nodeOf(key: string): Promise<RedisServer> {
    const slot = await slotOf(key);
    const ranges = (await nodes[0].call("CLUSTER", "SLOTS")) as [number, number, unknown[]][];
    const owner = ranges.find(([first, last]) => first <= slot && slot <= last)?.[2];
    return nodes.find(({ port }) => port === owner?.[1]) as RedisServer;
  }

  return {
    nodes,
    port: nodes[0].port,
    nodeOf,
    async moveSlot(key, target, midway) {
      const slot = await slotOf(key);
      const from = await nodeOf(key);
      const to = target ?? nodes[(nodes.indexOf(from) + 1) % NODES];
      const fromId = `${await from.call("CLUSTER", "MYID")}`;
      const toId = `${await to.call("CLUSTER", "MYID")}`;
      await to.call("CLUSTER", "SETSLOT", slot, "IMPORTING", fromId);
      await from.call("CLUSTER", "SETSLOT", slot, "MIGRATING", toId);
      await midway?.();
      for (;;) {
        const keys = (await from.call("CLUSTER", "GETKEYSINSLOT", slot, 100)) as string[];
        if (keys.length === 0) break;
        await from.call("MIGRATE", HOST, to.port, "", 0, 30_000, "KEYS", ...keys);
      }
      for (const node of new Set([to, from, ...nodes])) {
        await node.call("CLUSTER", "SETSLOT", slot, "NODE", toId);
      }
    },
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
    },
  };
}
