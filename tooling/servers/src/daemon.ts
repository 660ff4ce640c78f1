import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort, { portNumbers } from "get-port";

export const HOST = "127.0.0.1";

/**
 * A free port below the range that systems hand to outgoing connections, so that it is still free
 * when a server restarts on it.
 */
export function freePort(): Promise<number> {
  const first = 12_000 + Math.floor(Math.random() * 20_000);
  return getPort({ host: HOST, port: portNumbers(first, first + 500) });
}

/**
 * Runs a server until its standard input says to stop or closes. However this process ends, even by
 * SIGKILL, the pipe closes, and the server and its folder go too.
 */
const SUPERVISOR = `
signal=$1 folder=$2; shift 2
exec 3<&0
"$@" & server=$!
(read -r _ <&3 || rm -rf "$folder"; kill -s "$signal" $server) & watcher=$!
wait $server
kill $watcher 2>/dev/null
`;

export interface Daemon {
  /** Stops it with no chance to save anything. */
  kill(): Promise<void>;
}

export interface DaemonOptions {
  command: string[];
  folder: string;
  /** What it prints once it takes connections. */
  ready: RegExp;
  signal: "KILL" | "QUIT";
  user?: { uid: number; gid: number };
}

export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { command, folder, ready, signal, user } = options;
  const child = spawn("sh", ["-c", SUPERVISOR, "sh", signal, folder, ...command], {
    cwd: folder,
    // Out of reach of Ctrl-C, which would end the supervisor before it has cleaned up.
    detached: true,
    ...user,
  });
  const exited = once(child, "exit");
  child.stdin.on("error", () => {});
  await new Promise<void>((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output = (output + chunk).slice(-4000);
        if (ready.test(output)) resolve();
      });
    }
    exited.then(() => reject(new Error(`${command[0]} did not start:\n${output}`)), reject);
  });
  return {
    async kill() {
      child.stdin.end("stop\n");
      await exited;
    },
  };
}
