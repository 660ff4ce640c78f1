import { CLIENTS, type ClientName, startRedis } from "@maybeset/servers";
import { Option, program } from "commander";
import { spreadBillion } from "./billion.js";
import { compareSpeeds } from "./speeds.js";

program
  .name("npm run bench:redis --")
  .description("Times the filter in Redis, on a server of its own.");

program
  .command("speed", { isDefault: true })
  .description("lookups and adds beside pipelined GETBIT and SETBIT, and an exact set (needs 3 GB)")
  .addOption(new Option("--clients <names...>").choices(CLIENTS).default(CLIENTS, "both"))
  .action(async ({ clients }: { clients: ClientName[] }) => {
    const server = await startRedis(
      "--slowlog-log-slower-than",
      "500",
      "--slowlog-max-len",
      "100000",
    );
    try {
      console.log(await compareSpeeds(server, clients));
    } finally {
      await server.stop();
    }
  });

program
  .command("billion")
  .description("a filter for a billion keys on a three-node Cluster (needs 3 GB)")
  .option("--full", "fill it with a billion keys, which takes a few minutes")
  .action(async ({ full }: { full?: boolean }) =>
    console.log(await spreadBillion(full ? 1e9 : 1e7)),
  );

await program.parseAsync();
