import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { freePort, HOST, startDaemon } from "./daemon.js";
import { programPath } from "./programs.js";
import { until } from "./until.js";

export interface RedisServer {
  readonly port: number;
  /** Runs one command, on a connection of its own that outlives restarts. */
  call(command: string, ...args: (string | number | Buffer)[]): Promise<unknown>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
  /** Crashes it and starts it on the same port, from the last `SAVE` or else empty. */
  restart(from: "snapshot" | "empty"): Promise<void>;
  stop(): Promise<void>;
}

/** Starts a Redis that saves only when told to. `settings` are further command-line arguments. */
export async function startRedis(...settings: string[]): Promise<RedisServer> {
  const program = programPath("redis-server");
  const folder = await mkdtemp(join(tmpdir(), "maybeset-redis-"));
  const port = await freePort();
  // In a file, since Sentinel needs one. The Cluster's own port would default to 10,000 higher.
  const config = [`bind ${HOST}`, `port ${port}`, `cluster-port ${await freePort()}`];
  config.push('save ""', "repl-diskless-sync-delay 0");
  await writeFile(join(folder, "redis.conf"), config.join("\n"));
  const command = [program, "redis.conf", ...settings];
  const ready = /Ready to accept|Sentinel ID is/;
  const start = () => startDaemon({ command, folder, ready, signal: "KILL" });
  let daemon = await start();
  const admin = new Redis(port, HOST, { retryStrategy: () => 20, maxRetriesPerRequest: 500 });
  admin.on("error", () => {});
  return {
    port,
    call: (name, ...args) => admin.call(name, args),
    kill: () => daemon.kill(),
    async restart(from) {
      await daemon.kill();
      if (from === "empty") await rm(join(folder, "dump.rdb"), { force: true });
      daemon = await start();
    },
    async stop() {
      admin.disconnect();
      await daemon.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Starts a replica, and waits until it has caught up. */
export async function startReplica(primary: { port: number }): Promise<RedisServer> {
  const replica = await startRedis("--replicaof", HOST, `${primary.port}`);
  await until("the replica to catch up", async () =>
    `${await replica.call("INFO", "replication")}`.includes("master_link_status:up"),
  );
  return replica;
}
