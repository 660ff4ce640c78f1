import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";

/** Each program's names on PATH, and the Debian package that has it. */
const PROGRAMS = {
  "redis-server": { names: ["redis-server", "valkey-server"], debian: "redis-server" },
  postgres: { names: ["postgres"], debian: "postgresql" },
  pgbouncer: { names: ["pgbouncer"], debian: "pgbouncer" },
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], debian: "chromium" },
  firefox: { names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  nginx: { names: ["nginx"], debian: "nginx-light" },
  gawk: { names: ["gawk"], debian: "gawk" },
  bloom: { names: ["bloom"], debian: "golang-github-dcso-bloom-cli" },
  time: { names: ["time"], debian: "time" },
};

export type Program = keyof typeof PROGRAMS;

/** Debian keeps PostgreSQL's programs off PATH. nginx and PgBouncer are only on that of root. */
const POSTGRES_HOME = "/usr/lib/postgresql";

function find(program: Program): string | undefined {
  const versions = existsSync(POSTGRES_HOME) ? readdirSync(POSTGRES_HOME) : [];
  const path = [
    process.env.PATH,
    "/usr/sbin",
    ...versions.map((name) => join(POSTGRES_HOME, name, "bin")),
  ];
  for (const name of PROGRAMS[program].names) {
    const found = which.sync(name, { path: path.join(delimiter), nothrow: true });
    if (found) return found;
  }
  return undefined;
}

function missingError(programs: Program[]): Error {
  const packages = programs.map((program) => PROGRAMS[program].debian).join(" ");
  return new Error(
    `not found on PATH: ${programs.join(", ")}. On Debian, run: sudo apt-get install ${packages}`,
  );
}

/** The full path of a program. Throws, with the command that installs it, if it is missing. */
export function programPath(program: Program): string {
  const path = find(program);
  if (path === undefined) throw missingError([program]);
  return path;
}

/** Installs the missing ones with apt if this is root. Otherwise throws, with the command to run. */
export function ensurePrograms(...programs: Program[]): void {
  const missing = programs.filter((program) => find(program) === undefined);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) {
    throw missingError(missing);
  }
  const apt = (...args: string[]): void => {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    execFileSync("apt-get", ["-qq", ...args], { env, stdio: ["ignore", 2, 2] });
  };
  apt("update");
  apt("install", "-y", "--no-install-recommends", ...missing.map((name) => PROGRAMS[name].debian));
  missing.forEach(programPath);
}
