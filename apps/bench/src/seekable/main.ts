import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { loadHeader } from "@maybeset/files";
import { ensurePrograms } from "@maybeset/servers/programs";
import { program } from "commander";
import prettyBytes from "pretty-bytes";
import { MAYBESET } from "../cli/timed.js";
import { table } from "../filters/report.js";
import { lookupRows, startupRows } from "./disk.js";
import { requestRows } from "./requests.js";

function buildFile(path: string, keys: number): void {
  const line = `seq ${keys} | "$@" build --variant static --seekable -p 1e-6 -o "$0"`;
  execFileSync("sh", ["-c", line, path, ...MAYBESET], { stdio: "inherit" });
}

await program
  .name("npm run bench:seekable --")
  .description("Measures lookups in a seekable filter, over HTTP and from the page cache.")
  .argument("<file>", "a filter of the integers from 1 up, which is built if it is not there")
  .option("--keys <count>", "how many keys to build it from", Number, 1e7)
  .action(async (file: string, options: { keys: number }) => {
    ensurePrograms("nginx", "time");
    const path = resolve(process.env.INIT_CWD ?? "", file);
    if (!existsSync(path)) buildFile(path, options.keys);
    const { capacity: keys = 0 } = await loadHeader(path);
    console.log(`${keys.toLocaleString("en-US")} keys in ${prettyBytes(statSync(path).size)}`);
    const rows = [
      ...(await requestRows(path, keys)),
      ...startupRows(path),
      ...(await lookupRows(path, keys)),
    ];
    console.log(table(["what", "measured"], rows, 2));
  })
  .parseAsync();
