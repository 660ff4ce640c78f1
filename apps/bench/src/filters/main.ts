import { writeFileSync } from "node:fs";
import { InvalidArgumentError, Option, program } from "commander";
import { chart } from "./chart.js";
import { CONTENDERS, loadPeer } from "./contenders.js";
import { fileKeys, KEY_KINDS, USUAL_KINDS } from "./keys.js";
import { report } from "./report.js";
import { type Plan, run } from "./run.js";

function count(text: string): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= 1 && value <= 4e8) return value;
  throw new InvalidArgumentError("It must be a whole number from 1 to 4e8.");
}

async function checkUsable(
  path: string | undefined,
  load: (path: string) => unknown,
): Promise<void> {
  try {
    if (path) await load(path);
  } catch (error) {
    program.error(`cannot use ${path}: ${(error as Error).message}`);
  }
}

const names = Object.keys(CONTENDERS);

program
  .name("npm run bench --")
  .description("Times the filters beside their peers, each in a process of its own.")
  .argument("[file]", "keys to use, one to a line, in place of the generated kinds")
  .addOption(new Option("--contenders <names...>").choices(names).default(names, "all"))
  .option(
    "--peer <module>",
    "one more contender: a module whose default export is (capacity, errorRate) => filter",
  )
  .addOption(new Option("--keys <kinds...>").choices(Object.keys(KEY_KINDS)).default(USUAL_KINDS))
  .option("--node <path>", "the Node to time", process.execPath)
  .option("--sizes <keys>", "filter sizes", (text) => text.split(",").map(count), [5e5, 1e8])
  .option("--rounds <count>", "timings to take the median of", count, 5)
  .option(
    "--all",
    "also run the variants and bloom-filters at large sizes, where it is very slow to fill",
  )
  .option("--json <file>", "save the results")
  .option("--chart <file>", "save a chart of them, as SVG")
  .action(async (file: string | undefined, options: Plan & { json?: string; chart?: string }) => {
    await checkUsable(file, fileKeys);
    await checkUsable(options.peer, loadPeer);
    const results = await run({ ...options, file });
    console.log(report(results));
    if (options.chart) writeFileSync(options.chart, chart(results));
    if (options.json) writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`);
  });

await program.parseAsync();
