import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Option, program } from "commander";
import { KEY_KINDS } from "../filters/keys.js";
import { table } from "../filters/report.js";
import type { Result } from "./child.js";
import { CONTENDERS } from "./contenders.js";

const TIMES = ["build ns", "hit ns", "miss ns", "batch hit", "batch miss"];

const numbers = (text: string): number[] => text.split(",").map(Number);

function rowsOf(kind: string, count: number, errorRate: number): string[][] {
  return Object.entries(CONTENDERS).flatMap(([name, { mostKeys = count, lowestRate = 0 }]) => {
    if (count > mostKeys || errorRate < lowestRate) return [];
    const args = [join(import.meta.dirname, "child.js"), name, kind, `${count}`, `${errorRate}`];
    const result: Result = JSON.parse(`${execFileSync(process.execPath, args)}`);
    const times = TIMES.map((_, i) => result.times[i]?.toFixed(0) ?? "-");
    const figures = [
      result.bitsPerKey.toFixed(2),
      result.errorRate.toPrecision(2),
      `${result.lost}`,
    ];
    return [[kind, name, `${errorRate}`, ...figures, ...times]];
  });
}

program
  .name("npm run bench:static --")
  .description("Times the static filter beside the standard one and XorFilter of bloom-filters.")
  .addOption(
    new Option("--keys <kinds...>").choices(Object.keys(KEY_KINDS)).default(["integers", "uuids"]),
  )
  .option("--sizes <keys>", "filter sizes", numbers, [1e4, 3e6])
  .option("--rates <rates>", "error rates", numbers, [0.01, 1e-6])
  .action(({ keys, sizes, rates }: { keys: string[]; sizes: number[]; rates: number[] }) => {
    for (const count of sizes) {
      const rows = rates.flatMap((rate) => keys.flatMap((kind) => rowsOf(kind, count, rate)));
      const head = ["keys", "contender", "asked", "bits a key", "measured", "lost", ...TIMES];
      console.log(`${count.toLocaleString("en-US")} keys\n${table(head, rows, 2)}`);
    }
  })
  .parse();
