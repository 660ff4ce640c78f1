// The two things that are uploaded to static hosts: the list, and the page.

import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const MAYBESET = fileURLToPath(import.meta.resolve("@maybeset/cli/bin.cjs"));

/** Builds the filter from lines of `HASH:count`. The command can take more than fits in memory. */
export function buildList(hashFile: string, output: string): void {
  const filter = ["--variant", "static", "--seekable", "--error-rate", "1e-6", "--ignore-case"];
  const key = ["--delimiter", ":", "--no-header", "--column", "1"];
  const args = [MAYBESET, "build", hashFile, ...filter, ...key, "--output", output];
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

export function buildPage(listUrl: string, folder: string): void {
  cpSync(join(import.meta.dirname, "../public"), folder, { recursive: true });
  buildSync({
    entryPoints: [join(import.meta.dirname, "page.js")],
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
    define: { LIST_URL: JSON.stringify(listUrl) },
  });
}
