import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import { crawl } from "./crawl.js";
import { comparePeers, INPUTS, JOBS, type PeerOptions } from "./peers.js";
import { compareStartup } from "./startup.js";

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
  .description("dedupe, build and check beside gawk, sort and DCSO's bloom")
  .option("--lines <count>", "URLs to generate", count, 1e7)
  .option("--rounds <count>", "timings to take the median of", count, 1)
  .addOption(new Option("--jobs <names...>").choices(JOBS).default(JOBS, "all"))
  .addOption(new Option("--inputs <kinds...>").choices(INPUTS).default(INPUTS, "both"))
  .action((options: PeerOptions) => inFolder((folder) => comparePeers(options, folder)));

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
