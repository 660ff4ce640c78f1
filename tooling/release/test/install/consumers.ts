// The ways in which users load an installed library: Node, Jest, TypeScript and a bundler.

import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import {
  type PostgresServer,
  type RedisServer,
  startPostgres,
  startRedis,
} from "@maybeset/servers";
import { nodeFileTrace } from "@vercel/nft";
import { buildSync } from "esbuild";
import { execa } from "execa";
import { afterAll, beforeAll, expect } from "vitest";
import { fileOf } from "./programs.js";
import { ENTRIES, useOf } from "./uses.js";

/** Without `require` of ES modules, Node loads the CommonJS build. */
export const COMMONJS = "--no-experimental-require-module";

export const env = { REDIS_URL: "", DATABASE_URL: "" };

/** Gives the programs of a test file a Redis and a PostgreSQL. */
export function withServers() {
  let redis: RedisServer;
  let postgres: PostgresServer;
  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    env.REDIS_URL = `redis://127.0.0.1:${redis.port}`;
    env.DATABASE_URL = postgres.url;
  });
  afterAll(() => Promise.all([redis.stop(), postgres.stop()]));
}

/** A project's own tools come first, and then the workspace's. */
const runIn = (cwd: string) =>
  execa({
    cwd,
    env: {
      ...env,
      PATH: `${process.env.PATH}:${join(import.meta.dirname, "../../node_modules/.bin")}`,
    },
    preferLocal: true,
  });

export async function expectToRun(project: string, args: string[], entries = ENTRIES) {
  const { stdout, stderr } = await runIn(project)`${process.execPath} ${args}`;
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toEqual(Object.fromEntries(entries.map((entry) => [entry, true])));
}

export async function expectJest(project: string, ...args: string[]) {
  const cache = `--cacheDirectory=${join(project, ".jest")}`;
  const { stdout } = await runIn(project)`jest --runInBand --json ${cache} ${args}`;
  const { numPassedTests, numTotalTests } = JSON.parse(stdout);
  expect(numPassedTests).toBeGreaterThan(5);
  expect(numPassedTests).toBe(numTotalTests);
}

/** Runs the bundle in a folder beside the project, from where no package can be found. */
export async function expectBundle(project: string, entry: string, format: "esm" | "cjs") {
  const server = mkdtempSync(`${project}-server-`);
  const outfile = join(server, format === "esm" ? "server.mjs" : "server.cjs");
  const { warnings } = buildSync({
    entryPoints: [join(project, entry)],
    bundle: true,
    platform: "node",
    format,
    outfile,
    external: ["*/connect.cjs"],
  });
  expect(warnings).toEqual([]);
  await expectToRun(server, [outfile]);
}

/** Deploys only the files that Vercel's tracer finds, as Vercel and Next.js's standalone output do. */
export async function expectTraced(project: string, entry: string) {
  const server = mkdtempSync(`${project}-server-`);
  const { fileList } = await nodeFileTrace([join(project, entry)], { base: project });
  for (const file of fileList) cpSync(join(project, file), join(server, file));
  await expectToRun(server, [entry]);
  await expectToRun(server, [COMMONJS, entry]);
}

/** A project for Node has no DOM. */
const NODE = { lib: ["es2022"], types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] };

export const MODULE_MODES = {
  commonjs: { ...NODE, module: "commonjs", endings: ["ts"] },
  node16: { ...NODE, module: "node16", endings: ["cts", "mts"] },
  nodenext: { ...NODE, module: "nodenext", endings: ["cts", "mts"] },
  browser: { lib: ["es2022", "dom"], types: [], module: "preserve", endings: ["ts"] },
};

export async function expectTypes(project: string, mode: keyof typeof MODULE_MODES) {
  const { endings, ...options } = MODULE_MODES[mode];
  const files = ENTRIES.filter((entry) => mode !== "browser" || !useOf(entry).needsNode).flatMap(
    (entry) => endings.map((ending) => `${fileOf(entry)}-typed.${ending}`),
  );
  const compilerOptions = {
    ...options,
    target: "es2022",
    strict: true,
    skipLibCheck: false,
    noEmit: true,
  };
  writeFileSync(join(project, `${mode}.json`), JSON.stringify({ compilerOptions, files }));
  await runIn(project)`tsc --project ${mode}.json`;
}
