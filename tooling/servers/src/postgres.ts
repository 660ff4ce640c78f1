import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chown, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { freePort, HOST, startDaemon } from "./daemon.js";
import { programPath } from "./programs.js";

const run = promisify(execFile);

export interface PostgresServer {
  /** A connection string. */
  readonly url: string;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
async function unprivilegedUser(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run("id", [flag, "nobody"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/** Starts an empty PostgreSQL that never waits for the disk. */
export async function startPostgres(): Promise<PostgresServer> {
  const program = await realpath(programPath("postgres"));
  const user = await unprivilegedUser();
  const folder = await mkdtemp(join(tmpdir(), "maybeset-postgres-"));
  if (user) await chown(folder, user.uid, user.gid);
  const password = randomUUID();
  await writeFile(join(folder, "password"), password);
  const setUp = "-D data -U postgres -A password --pwfile password -E UTF8 --no-locale --no-sync";
  await run(join(dirname(program), "initdb"), setUp.split(" "), { cwd: folder, ...user });
  const port = await freePort();
  const daemon = await startDaemon({
    command: [program, "-D", "data", "-h", HOST, "-p", `${port}`, "-k", "", "-F", "-N", "200"],
    folder,
    ready: /ready to accept connections/,
    signal: "QUIT",
    user,
  });
  return {
    url: `postgres://postgres:${password}@${HOST}:${port}/postgres`,
    async stop() {
      await daemon.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
