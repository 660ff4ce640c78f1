import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chown, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type Daemon, freePort, HOST, startDaemon } from "./daemon.js";
import { programPath } from "./programs.js";

const run = promisify(execFile);

export interface Server {
  /** A connection string. */
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

export interface PostgresServer extends Server {
  /** Stops it as a power cut would, and starts it again on the same port. */
  crash(): Promise<void>;
  /** Starts a standby that streams from this server. `select pg_promote()` makes it a primary. */
  startStandby(): Promise<PostgresServer>;
  /** Runs one of the programs that came with the server, such as `pg_dump`. Gives what it prints. */
  tool(name: string, ...args: string[]): Promise<string>;
}

/** A new folder, and the user who owns it. Neither PostgreSQL nor PgBouncer will run as root. */
interface Home {
  readonly folder: string;
  readonly user: { uid: number; gid: number } | undefined;
}

async function makeHome(): Promise<Home> {
  const folder = await mkdtemp(join(tmpdir(), "maybeset-postgres-"));
  if (process.getuid?.() !== 0) return { folder, user: undefined };
  const id = async (flag: string) => Number((await run("id", [flag, "nobody"])).stdout);
  const user = { uid: await id("-u"), gid: await id("-g") };
  await chown(folder, user.uid, user.gid);
  return { folder, user };
}

async function toolPath(name: string): Promise<string> {
  return join(dirname(await realpath(programPath("postgres"))), name);
}

async function runTool({ folder, user }: Home, name: string, args: string[]): Promise<string> {
  return (await run(await toolPath(name), args, { cwd: folder, ...user })).stdout;
}

async function remove(daemon: Daemon, { folder }: Home): Promise<void> {
  await daemon.kill();
  await rm(folder, { recursive: true, force: true });
}

/** Serves the `data` folder of `home`. */
async function serve(home: Home, password: string, settings: string[]): Promise<PostgresServer> {
  const port = await freePort();
  const url = `postgres://postgres:${password}@${HOST}:${port}/postgres`;
  const options = ["-D", "data", "-h", HOST, "-p", `${port}`, "-k", "", "-F", "-N", "200"];
  const command = [await toolPath("postgres"), ...options, ...settings.map((one) => `--${one}`)];
  const start = (): Promise<Daemon> =>
    startDaemon({ ...home, command, ready: /ready to accept .*connections/, signal: "QUIT" });
  let daemon = await start();
  return {
    url,
    port,
    stop: () => remove(daemon, home),
    async crash() {
      await daemon.kill();
      daemon = await start();
    },
    async startStandby() {
      const copy = await makeHome();
      await runTool(copy, "pg_basebackup", ["-d", url, ..."-D data -R -N -c fast".split(" ")]);
      return serve(copy, password, settings);
    },
    tool: (name, ...args) => runTool(home, name, args),
  };
}

/** Starts an empty PostgreSQL that never waits for the disk. Each setting is `name=value`. */
export async function startPostgres(...settings: string[]): Promise<PostgresServer> {
  const home = await makeHome();
  const password = randomUUID();
  await writeFile(join(home.folder, "password"), password);
  const setUp = "-D data -U postgres -A password --pwfile password -E UTF8 --no-locale --no-sync";
  await runTool(home, "initdb", setUp.split(" "));
  return serve(home, password, settings);
}

/** Starts a PgBouncer in front of a server. Each transaction gets the next of its connections. */
export async function startPgBouncer(server: Server): Promise<Server> {
  const home = await makeHome();
  const url = new URL(server.url);
  const port = await freePort();
  await writeFile(join(home.folder, "users"), `"${url.username}" "${url.password}"`);
  const settings = `
[databases]
* = host=${HOST} port=${server.port}
[pgbouncer]
listen_addr = ${HOST}
listen_port = ${port}
unix_socket_dir =
auth_type = plain
auth_file = users
pool_mode = transaction
server_round_robin = 1
`;
  await writeFile(join(home.folder, "pgbouncer.ini"), settings);
  const command = [programPath("pgbouncer"), "pgbouncer.ini"];
  const daemon = await startDaemon({ ...home, command, ready: /process up/, signal: "KILL" });
  url.port = `${port}`;
  return { url: url.href, port, stop: () => remove(daemon, home) };
}
