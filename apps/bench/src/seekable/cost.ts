import { spawnSync } from "node:child_process";
import { programPath } from "@maybeset/servers/programs";

/** Runs a command under GNU time, for its time by the clock and its peak memory. */
export function costOf(command: string[], input = ""): { ms: number; bytes: number } {
  const started = performance.now();
  const { status, stderr } = spawnSync(programPath("time"), ["-f", "%M", ...command], {
    cwd: import.meta.dirname,
    input,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return { ms, bytes: 1024 * Number(stderr) };
}
