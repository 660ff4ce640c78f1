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
  variants: string[];
  errorRates: string[];
  redisbloom?: string;
}

const SHARED_VARIANTS = ["standard", "cuckoo", "windowed"];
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
  .addOption(new Option("--variants <names...>").choices(VARIANTS).default(SHARED_VARIANTS))
  .option("--error-rates <rates...>", "each is timed in turn", ["0.01", "1e-6"])
  .addOption(clientsOption())
  .action(async ({ clients, variants, errorRates, redisbloom }: ReplicatedOptions) => {
    const settings = redisbloom ? ["--loadmodule", resolve(redisbloom)] : [];
    const cases = { clients, errorRates: errorRates.map(Number), hasRedisBloom: !!redisbloom };
    for (const variant of variants) {
      const kind = await loadKind(variant);
      if (!kind.can.add)
        program.error(`a ${variant} filter takes no keys, so it cannot be replicated`);
      await report(settings, (server) => compareReplicated(server, kind, cases));
    }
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
