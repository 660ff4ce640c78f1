import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { programPath } from "@maybeset/servers/programs";

export const MAYBESET = [
  process.execPath,
  fileURLToPath(import.meta.resolve("@maybeset/cli/bin.cjs")),
];

export interface Cost {
  readonly seconds: number;
  /** Processor time, on all cores. */
  readonly busySeconds: number;
  /** The most that was resident at once. */
  readonly bytes: number;
}

export interface Running {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly cost: Promise<Cost>;
}

/** Starts a command under GNU time. `shell` is its shell line, with `"$@"` in the command's place. */
export function startTimed(command: string[], shell: string, folder: string): Running {
  const costFile = join(folder, "cost");
  const timed = [programPath("time"), "-f", "%M %U %S", "-o", costFile, ...command];
  const started = performance.now();
  const child = spawn("sh", ["-c", shell, "sh", ...timed], {
    cwd: folder,
    env: { ...process.env, LC_ALL: "C" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const cost = once(child, "exit").then(([status]) => {
    if (status !== 0) throw new Error(`${command.join(" ")} ended with status ${status}`);
    const seconds = (performance.now() - started) / 1000;
    const [kibibytes, user, system] = readFileSync(costFile, "utf8").split(" ").map(Number);
    return { seconds, busySeconds: user + system, bytes: 1024 * kibibytes };
  });
  return { stdin: child.stdin, stdout: child.stdout, cost };
}

export async function countLines(chunks: AsyncIterable<Buffer>): Promise<number> {
  let lines = 0;
  for await (const chunk of chunks) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  return lines;
}
