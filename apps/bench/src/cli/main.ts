import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import { crawl } from "./crawl.js";
import { JOBS } from "./jobs.js";
import { comparePeers, type PeerOptions } from "./peers.js";
import { compareStartup } from "./startup.js";

const NAMES = Object.keys(JOBS);

function count(text: string): number {
  if (Number.isInteger(Number(text)) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 up.");
}

async function inFolder(work: (folder: string) => string | Promise<string>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "maybeset-bench-"));
  try {
    console.log(await work(folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

program.name("npm run bench:cli --").description("Times the maybeset command.");

program
  .command("peers", { isDefault: true })
  .description("dedupe, build and check beside DuckDB, sort, gawk and DCSO's bloom")
  .option("--percent <count>", "of the inputs' full size", count, 100)
  .option("--rounds <count>", "timings to take the median of", count, 5)
  .option("--folder <path>", "keep the inputs here, for the next run")
  .addOption(new Option("--jobs <names...>").choices(NAMES).default(NAMES, "all"))
  .action(async ({ folder, ...options }: PeerOptions & { folder?: string }) => {
    if (folder) mkdirSync(folder, { recursive: true });
    if (folder) console.log(await comparePeers(options, resolve(folder)));
    else await inFolder((temporary) => comparePeers(options, temporary));
  });

program
  .command("startup")
  .description("ten-line jobs beside an empty Node program")
  .action(() => inFolder(compareStartup));

program
  .command("crawl")
  .description("dedupe --state on a crawler's worth of URLs, through a pipe")
  .option("--lines <count>", "URLs to generate", count, 3e8)
  .action(({ lines }: { lines: number }) => inFolder((folder) => crawl(lines, folder)));

await program.parseAsync();
