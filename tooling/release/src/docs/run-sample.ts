import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startPostgres, startRedis } from "@maybeset/servers";
import { execa } from "execa";
import { instrument } from "./instrument.js";

const SERVICES = [
  {
    client: /["'](?:io)?redis["']/,
    variable: "REDIS_URL",
    async start() {
      const { port, stop } = await startRedis();
      return { url: `redis://127.0.0.1:${port}`, stop };
    },
  },
  { client: /["']pg["']/, variable: "DATABASE_URL", start: startPostgres },
];

/**
 * Runs a sample in a new folder inside `sandbox`, with a new server for each client that it
 * imports. Throws unless it ends by itself, without error, and every claim in it has held.
 */
export async function runSample(code: string, sandbox: string): Promise<void> {
  const { program, lines } = instrument(code);
  const services = SERVICES.filter(({ client }) => client.test(code));
  for (const { variable } of services) {
    // A client's default address may be a server that somebody cares about.
    if (!code.includes(`process.env.${variable}`)) {
      throw new Error(`the sample must connect to process.env.${variable}`);
    }
  }

  const cwd = await mkdtemp(join(sandbox, "sample-"));
  const log = `${cwd}.log`;
  await writeFile(join(cwd, "sample.mjs"), program);
  await writeFile(log, "");
  const env: Record<string, string> = { SAMPLE_LOG: log };
  const stops: (() => Promise<void>)[] = [];
  try {
    for (const { variable, start } of services) {
      const { url, stop } = await start();
      stops.push(stop);
      env[variable] = url;
    }
    await execa({ cwd, env, stdin: "ignore", timeout: 60_000 })`${process.execPath} sample.mjs`;
  } finally {
    for (const stop of stops) await stop();
  }

  const outcomes = (await readFile(log, "utf8")).split("\n");
  for (const line of lines) {
    const text = code.split("\n")[line - 1].trim();
    if (outcomes.includes(`${line} failed`)) throw new Error(`failed, and was caught: ${text}`);
    if (!outcomes.includes(`${line} passed`)) throw new Error(`never reached: ${text}`);
  }
}
