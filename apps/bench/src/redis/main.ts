import { resolve } from "node:path";
import { CLIENTS, type ClientName, type RedisServer, startRedis } from "@maybeset/servers";
import { loadKind, VARIANTS } from "@maybeset/variants";
import { Option, program } from "commander";
import { spreadBillion } from "./billion.js";
import { measureCosts } from "./replicated/costs.js";
import { compareReplicated } from "./replicated/speeds.js";
import { compareSpeeds } from "./speeds.js";

interface ReplicatedOptions {
  clients: ClientName[];
  variant: string;
  redisbloom?: string;
}

const SLOW_LOG = ["--slowlog-log-slower-than", "500", "--slowlog-max-len", "100000"];

async function report(
  settings: string[],
  run: (server: RedisServer) => Promise<string>,
): Promise<void> {
  const server = await startRedis(...SLOW_LOG, ...settings);
  try {
    console.log(await run(server));
  } finally {
    await server.stop();
  }
}

const clientsOption = (): Option =>
  new Option("--clients <names...>").choices(CLIENTS).default(CLIENTS, "both");

program
  .name("npm run bench:redis --")
  .description("Times the filters in Redis, on a server of its own.");

program
  .command("replicated", { isDefault: true })
  .description("ReplicatedFilter, in batches of 1,000 and one key at a time")
  .option("--redisbloom <path>", "the module's file, to time RedisBloom beside it")
  .addOption(new Option("--variant <name>").choices(VARIANTS).default("standard"))
  .addOption(clientsOption())
  .action(async ({ clients, variant, redisbloom }: ReplicatedOptions) => {
    const kind = await loadKind(variant);
    if (!kind.can.add)
      program.error(`a ${variant} filter takes no keys, so it cannot be replicated`);
    const settings = redisbloom ? ["--loadmodule", resolve(redisbloom)] : [];
    await report(settings, (server) => compareReplicated(server, clients, kind, !!redisbloom));
  });

program
  .command("costs")
  .description(
    "ReplicatedFilter: opening one of 100M keys, and eight writing processes (needs 2 GB)",
  )
  .action(() => report([], measureCosts));

program
  .command("speed")
  .description("RedisBloomFilter beside pipelined GETBIT and SETBIT, and an exact set (needs 3 GB)")
  .addOption(clientsOption())
  .action(({ clients }: { clients: ClientName[] }) =>
    report([], (server) => compareSpeeds(server, clients)),
  );

program
  .command("billion")
  .description("a RedisBloomFilter for a billion keys on a three-node Cluster (needs 3 GB)")
  .option("--full", "fill it with a billion keys, which takes a few minutes")
  .action(async ({ full }: { full?: boolean }) =>
    console.log(await spreadBillion(full ? 1e9 : 1e7)),
  );

await program.parseAsync();
