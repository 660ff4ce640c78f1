// Builds the `maybeset` package when it is packed, or installed from a git URL. This is plain
// JavaScript because it runs before anything is installed or built.

import { execSync } from "node:child_process";
import { basename } from "node:path";

// pnpm runs `prepare` at every install in the workspace, which has no use for that package. When it
// installs from a git URL it runs `prepack` as well.
const { npm_lifecycle_event: script, npm_execpath: manager = "" } = process.env;
if (script === "prepare" && basename(manager).startsWith("pnpm")) process.exit();

// The settings of the install that started this are not meant for the workspace.
const OUTER = /^(npm_config_(global|location|prefix|dry_run|omit|production)|NODE_ENV)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));

// The public packages and what they need: not the demo, the benchmarks or the examples.
const PUBLIC = '--filter="{./packages/*}..." --filter=@maybeset/cli...';
const INSTALL = "install --frozen-lockfile --config.confirm-modules-purge=false --loglevel=warn";

for (const command of [
  `npm run -s pnpm -- ${INSTALL} ${PUBLIC} --filter=maybeset --filter=@maybeset/build`,
  `npm run -s pnpm -- --silent run build ${PUBLIC}`,
  "node tooling/build/dist/root/facade.js",
]) {
  // Standard output belongs to `npm pack`.
  execSync(command, { env, stdio: ["ignore", 2, 2] });
}
