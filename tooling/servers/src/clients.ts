import { once } from "node:events";
import { Cluster, Redis } from "ioredis";
import { createClient, createCluster } from "redis";
import { HOST } from "./daemon.js";

export const CLIENTS = ["ioredis", "redis"] as const;
export type ClientName = (typeof CLIENTS)[number];

export interface Client {
  readonly client: { readonly sendCommand: (...args: never) => unknown };
  close(): void;
}

const RETRY_MS = 50;
const ignore = (): void => {};

/** Connects either client library to a server or, given `nodes`, a Cluster. It reconnects quickly. */
export async function connect(
  name: ClientName,
  { port, nodes }: { port: number; nodes?: unknown },
): Promise<Client> {
  if (name === "ioredis") {
    const client = nodes
      ? new Cluster([{ host: HOST, port }])
      : new Redis(port, HOST, { retryStrategy: () => RETRY_MS });
    await once(client, "ready");
    client.on("error", ignore);
    return { client, close: () => client.disconnect() };
  }
  const url = `redis://${HOST}:${port}`;
  const socket = { reconnectStrategy: RETRY_MS };
  const client = nodes
    ? createCluster({ rootNodes: [{ url }], defaults: { socket } })
    : createClient({ url, socket });
  client.on("error", ignore);
  await client.connect();
  return { client, close: () => client.destroy() };
}
