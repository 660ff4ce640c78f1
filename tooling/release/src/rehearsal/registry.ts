import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { until } from "@maybeset/servers";
import { execa } from "execa";
import getPort from "get-port";

export const VERDACCIO = "verdaccio@6.8.0";

export interface Registry {
  url: string;
  stop(): Promise<void>;
}

/** Starts the Verdaccio that is installed in `folder`: empty, on loopback, with no registry behind it. */
export async function startRegistry(folder: string): Promise<Registry> {
  const host = "127.0.0.1";
  const url = `http://${host}:${await getPort({ host })}/`;
  // JSON is valid YAML.
  const config = {
    storage: "storage",
    listen: url,
    uplinks: {},
    packages: { "@maybeset/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "warn" },
  };
  await writeFile(join(folder, "config.yaml"), JSON.stringify(config));
  const server = execa({
    cwd: folder,
    preferLocal: true,
    reject: false,
  })`verdaccio --config config.yaml`;
  await Promise.race([
    until("Verdaccio to answer", async () => (await fetch(`${url}-/ping`)).ok),
    server.then(({ message }) => Promise.reject(new Error(`Verdaccio stopped: ${message}`))),
  ]);
  return {
    url,
    async stop() {
      server.kill();
      await server;
    },
  };
}
