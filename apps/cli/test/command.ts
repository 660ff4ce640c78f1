// Runs the built command as a user would, in a folder of its own for each test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadFilter } from "@maybeset/files";
import { expect, test, vi } from "vitest";

export const MAIN = join(import.meta.dirname, "../bin.cjs");

export const urls = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => `https://example.com/page/${from + i}`);

export const text = (lines) => lines.map((line) => `${line}\n`).join("");

export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 2 });

/** Waits for a child to end, and gives all that it printed. */
async function resultOf(child) {
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks = [];
    stream.on("data", (chunk) => chunks.push(chunk));
    return chunks;
  });
  const [status, signal] = await once(child, "close");
  const bytes = Buffer.concat(stdout);
  return { status, signal, bytes, stdout: `${bytes}`, stderr: `${Buffer.concat(stderr)}` };
}

function sandbox(folder, children) {
  const path = (name) => join(folder, name);
  const launch = (program, args, env) => {
    const child = spawn(program, args, { cwd: folder, env: { ...process.env, ...env } });
    child.stdin.on("error", () => {});
    children.push(child);
    return child;
  };
  const spawnCommand = (line, env) => launch(process.execPath, [MAIN, ...line.split(" ")], env);
  const start = (line, env) => {
    const child = spawnCommand(line, env);
    return Object.assign(child, { result: resultOf(child) });
  };
  const run = (line, input, env) => {
    const child = start(line, env);
    child.stdin.end(input);
    return child.result;
  };
  const startShell = (script) => {
    const prelude = 'set -o pipefail; maybeset() { "$NODE" "$MAIN" "$@"; };';
    const child = launch("bash", ["-c", `${prelude} ${script}`], { NODE: process.execPath, MAIN });
    return Object.assign(child, { result: resultOf(child) });
  };
  return {
    path,
    spawn: spawnCommand,
    start,
    run,
    /** Runs a command that must succeed in silence, and gives its output. */
    async ok(line, input, env) {
      const { status, stdout, stderr } = await run(line, input, env);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return stdout;
    },
    /** Runs a command that must end with one line and status 2, and gives that line. */
    refused: async (line, input, env) => complaintOf(await run(line, input, env)),
    startShell,
    shell(script) {
      const child = startShell(script);
      child.stdin.end();
      return child.result;
    },
    write: (name, contents) => fs.writeFileSync(path(name), contents),
    read: (name) => fs.readFileSync(path(name)),
    load: (name, options) => loadFilter(path(name), options),
    list: () => fs.readdirSync(folder).sort(),
  };
}

export function complaintOf({ status, stderr }) {
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^maybeset: .+\n$/),
  });
  return stderr;
}

/** How many of the keys a filter may hold. */
export const countIn = (filter, keys) => filter.hasBatch(keys).reduce((sum, one) => sum + one, 0);

export const it = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  cli: async ({}, use) => {
    const folder = fs.mkdtempSync(join(tmpdir(), "maybeset-cli-"));
    const children = [];
    await use(sandbox(folder, children));
    for (const child of children) child.kill("SIGKILL");
    fs.rmSync(folder, { recursive: true, maxRetries: 5 });
  },
});

/** The size of the new file that is being written beside `name`. */
export function draftBytes(cli, name) {
  const folder = cli.path(`.${name}.lock`);
  try {
    return Math.max(
      0,
      ...fs.readdirSync(folder).map((file) => fs.statSync(join(folder, file)).size),
    );
  } catch {
    return 0;
  }
}
