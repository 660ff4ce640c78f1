// The differences between ioredis and node-redis, single and Cluster, end here.

import { describe, typeError } from "@maybeset/core/internal";

/** A client or Cluster from `ioredis` 5 or 6, or from `redis` 4, 5 or 6. */
export interface RedisClient {
  // The one method that they all declare, though each with other parameters.
  readonly sendCommand: (...args: never) => unknown;
}

export type Argument = string | Buffer;

export interface Driver {
  readonly isCluster: boolean;
  /** Runs EVAL or EVALSHA. Strings in the reply are buffers. */
  evaluate(
    command: "eval" | "evalsha",
    script: string,
    keys: string[],
    args: Argument[],
  ): Promise<unknown>;
  /** HSET, for a value that is too large to pass through a script quickly. */
  setField(key: string, field: string, value: Buffer): Promise<unknown>;
  /** A count that rises whenever the client may be about to send commands a second time. */
  breaks(): number;
  /**
   * Has the client connect again, at most once a second. After a failover behind one address, it is
   * otherwise left on the old primary. Cluster clients, and node-redis's Sentinel, move by themselves.
   */
  reconnect(): void;
}

const RECONNECT_EVERY_MS = 1000;

function throttled(action: () => void): () => void {
  let lastAt = -Infinity;
  return () => {
    if (performance.now() - lastAt < RECONNECT_EVERY_MS) return;
    lastAt = performance.now();
    action();
  };
}

type Send = (...args: unknown[]) => Promise<unknown>;

interface IoRedis {
  isCluster: boolean;
  evalBuffer: Send;
  evalshaBuffer: Send;
  hset: Send;
  status: string;
  options: { retryStrategy?: unknown };
  disconnect(reconnect: boolean): void;
  on(event: string, listener: () => void): void;
}

interface NodeRedis {
  sendCommand: Send;
  _keyPrefix?: Argument;
  isReady: boolean;
  options?: { legacyMode?: boolean; socket?: { reconnectStrategy?: unknown } };
  on(event: string, listener: () => void): void;
  once(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

function ioRedisDriver(client: IoRedis): Driver {
  let breaks = 0;
  for (const event of ["close", "-node"]) client.on(event, () => breaks++);
  return {
    isCluster: client.isCluster,
    // Not callBuffer, which throws from a callback in version 5 when auto-pipelining is on.
    evaluate: (command, script, keys, args) =>
      client[`${command}Buffer`](script, keys.length, ...keys, ...args),
    setField: (key, field, value) => client.hset(key, field, value),
    breaks: () => breaks,
    reconnect: throttled(() => {
      const reconnects = typeof client.options.retryStrategy === "function";
      if (reconnects && !client.isCluster && client.status === "ready") client.disconnect(true);
    }),
  };
}

/** Version 4 reads the first option. Later ones read the second, where 36 is RESP's "$". */
const AS_BUFFERS = { returnBuffers: true, typeMapping: { 36: Buffer } };

/** Refuses the objects that have a `sendCommand`, but one that cannot serve a filter. */
function checkNodeRedis(client: NodeRedis): void {
  const borrowed = "EVALSHA" in client && !("connect" in client);
  if (borrowed && "release" in client) {
    throw typeError(
      "client is on loan from a Sentinel's use() or acquire(), and a filter outlives the loan. " +
        "Pass what createSentinel() returned",
    );
  }
  if (client.options?.legacyMode || (borrowed && client.sendCommand.length === 0)) {
    throw typeError(
      "client is in legacy mode, which takes callbacks and cannot read bytes. " +
        "Pass the client that legacy() was called on, or one made without legacyMode",
    );
  }
}

/** It has no call for this, but it reconnects when the server closes the connection. */
function reconnectNodeRedis(client: NodeRedis): void {
  if (!client.isReady || client.options?.socket?.reconnectStrategy === false) return;
  // It reports the close as an error, which would end a process that has no listener.
  const expectClose = (): void => {};
  client.once("error", expectClose);
  client.sendCommand(["QUIT"]).catch(() => client.off("error", expectClose));
}

function nodeRedisDriver(client: NodeRedis): Driver {
  checkNodeRedis(client);
  const isSentinel = "getSentinelNode" in client;
  // Only under Sentinel does it resend. Otherwise it rejects the commands of a broken connection.
  let breaks = 0;
  for (const event of isSentinel ? ["client-error", "topology-change"] : []) {
    client.on(event, () => breaks++);
  }
  const isCluster = "getSlotMaster" in client;
  // Raw commands are not prefixed for us, and two prefixes must not end up sharing a filter.
  const prefix = `${client._keyPrefix ?? ""}`;
  const send = (key: string, words: Argument[]): Promise<unknown> => {
    if (isCluster) return client.sendCommand(key, false, words, AS_BUFFERS);
    return isSentinel
      ? client.sendCommand(false, words, AS_BUFFERS)
      : client.sendCommand(words, AS_BUFFERS);
  };
  return {
    isCluster,
    evaluate(command, script, bareKeys, args) {
      const keys = bareKeys.map((key) => prefix + key);
      return send(keys[0], [command.toUpperCase(), script, `${keys.length}`, ...keys, ...args]);
    },
    setField: (key, field, value) => send(prefix + key, ["HSET", prefix + key, field, value]),
    breaks: () => breaks,
    reconnect: throttled(() => {
      if (!isCluster && !isSentinel) reconnectNodeRedis(client);
    }),
  };
}

/** One for each client, so that many filters do not pile listeners on it. */
const drivers = new WeakMap<object, Driver>();

export function driverOf(client: RedisClient): Driver {
  const methods = client as Partial<IoRedis & NodeRedis> | undefined;
  let driver = drivers.get(client);
  if (driver) return driver;
  if (typeof methods?.evalshaBuffer === "function") driver = ioRedisDriver(methods as IoRedis);
  else if (typeof methods?.sendCommand === "function") {
    driver = nodeRedisDriver(methods as NodeRedis);
  } else {
    throw typeError(`client must be a client from ioredis or redis, got ${describe(client)}`);
  }
  drivers.set(client, driver);
  return driver;
}
