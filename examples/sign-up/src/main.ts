// Usage: node main.js [HASH_FILE]

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { startNginx } from "@maybeset/servers";
import { ensurePrograms } from "@maybeset/servers/programs";
import { buildList, buildPage } from "./build.js";
import { writeSample } from "./sample.js";

/** All that the host of the list needs, so that a page of another origin can search it. */
const CORS = "add_header Access-Control-Allow-Origin * always;";

ensurePrograms("nginx");
const folder = mkdtempSync(join(tmpdir(), "maybeset-sign-up-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

const [given] = process.argv.slice(2);
// npm runs a script in the package's folder, and says in INIT_CWD where it was called.
const hashFile = given ? resolve(process.env.INIT_CWD ?? "", given) : join(folder, "hashes.txt");
if (!given) writeSample(hashFile);

const [lists, site] = [join(folder, "lists"), join(folder, "site")];
mkdirSync(lists);
buildList(hashFile, join(lists, "breached.maybeset"));
const listHost = await startNginx(lists, CORS);
buildPage(`${listHost.origin}/breached.maybeset`, site);
const { origin } = await startNginx(site);
console.log(`The form is at ${origin}/. Try the password "letmein". Ctrl-C stops it.`);
