// Builds the `maybeset` package when it is packed, or installed from a git URL. This is plain
// JavaScript because it runs before anything is installed or built.

import { execSync } from "node:child_process";
import { basename } from "node:path";

// npm runs `prepare` for both. pnpm runs `prepack` for both, and `prepare` at every install in the
// workspace, which has no use for that package.
const { npm_lifecycle_event: script, npm_execpath: manager = "" } = process.env;
if (script !== (basename(manager).startsWith("pnpm") ? "prepack" : "prepare")) process.exit();

// The settings of the install that started this are not meant for the workspace.
const OUTER = /^(npm_config_(global|location|prefix|dry_run|omit|production)|NODE_ENV)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));

const PNPM = "npm run -s pnpm --";
const PUBLIC = '--filter="./packages/*" --filter=@maybeset/cli';
for (const command of [
  `${PNPM} install --frozen-lockfile --config.confirm-modules-purge=false --loglevel=warn --filter=maybeset --filter=@maybeset/build --filter="{./packages/*}..." --filter=@maybeset/cli...`,
  `${PNPM} --silent run build ${PUBLIC}`,
  "node tooling/build/dist/root/facade.js",
]) {
  // Standard output belongs to `npm pack`.
  execSync(command, { env, stdio: ["ignore", 2, 2] });
}
