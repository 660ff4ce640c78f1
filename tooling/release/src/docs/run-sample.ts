import { equal } from "node:assert/strict";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startPostgres, startRedis } from "@maybeset/servers";
import { execa } from "execa";
import { instrument } from "./instrument.js";
import type { Step } from "./samples.js";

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

type Env = Record<string, string>;

const LIMITS = { stdin: "ignore", timeout: 60_000 } as const;

async function runProgram(code: string, cwd: string, env: Env): Promise<void> {
  const { program, lines } = instrument(code);
  const log = `${cwd}.log`;
  await writeFile(join(cwd, "sample.mjs"), program);
  await writeFile(log, "");
  await execa({ ...LIMITS, cwd, env: { ...env, SAMPLE_LOG: log } })`${process.execPath} sample.mjs`;

  const outcomes = (await readFile(log, "utf8")).split("\n");
  for (const line of lines) {
    const text = code.split("\n")[line - 1].trim();
    if (outcomes.includes(`${line} failed`)) throw new Error(`failed, and was caught: ${text}`);
    if (!outcomes.includes(`${line} passed`)) throw new Error(`never reached: ${text}`);
  }
}

async function runScript({ code, output }: Step, cwd: string, env: Env): Promise<void> {
  const { stdout } = await execa({ ...LIMITS, cwd, env, preferLocal: true })`bash -ec ${code}`;
  if (output !== undefined) equal(stdout, output);
}

/**
 * Runs the steps in order in a new folder inside `sandbox`, with a new server for each client that
 * they import. Throws unless each ends by itself, without error, and every claim in it has held.
 */
export async function runSteps(steps: readonly Step[], sandbox: string): Promise<void> {
  const code = steps.map((step) => step.code).join("\n");
  const services = SERVICES.filter(({ client }) => client.test(code));
  for (const { variable } of services) {
    // A client's default address may be a server that somebody cares about.
    if (!code.includes(`process.env.${variable}`)) {
      throw new Error(`the sample must connect to process.env.${variable}`);
    }
  }

  const cwd = await mkdtemp(join(sandbox, "sample-"));
  const env: Env = {};
  const stops: (() => Promise<void>)[] = [];
  try {
    for (const { variable, start } of services) {
      const { url, stop } = await start();
      stops.push(stop);
      env[variable] = url;
    }
    for (const step of steps) {
      await (step.isShell ? runScript(step, cwd, env) : runProgram(step.code, cwd, env));
    }
  } finally {
    for (const stop of stops) await stop();
  }
}
