import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import Table from "cli-table3";
import { Argument, program } from "commander";
import { mean, median } from "simple-statistics";
import type { MEASUREMENTS } from "./child.js";
import type { ContenderName } from "./contenders.js";
import type { Setting, Speed } from "./speed.js";

type Measurements = typeof MEASUREMENTS;

function measure<Name extends keyof Measurements>(
  name: Name,
  ...parameters: Parameters<Measurements[Name]>
): ReturnType<Measurements[Name]> {
  const child = fileURLToPath(new URL("child.js", import.meta.url));
  const args = ["--expose-gc", child, JSON.stringify([name, ...parameters])];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const batched = { kind: "integers", inBatches: true } as const;
const single = { kind: "short ids", inBatches: false } as const;

const CONTESTS: Record<string, [Setting, ContenderName[]][]> = {
  growing: [[{ keys: 1e7, errorRate: 1e-9, ...batched }, ["cuckoo", "scalable"]]],
  deleting: [
    [{ keys: 1e7, errorRate: 0.01, ...batched }, ["cuckoo with a ceiling", "counting"]],
    [{ keys: 1e6, errorRate: 0.01, ...single }, ["cuckoo with a ceiling", "counting"]],
    [{ keys: 2e4, errorRate: 0.01, ...single }, ["cuckoo with a ceiling", "bloom-filters"]],
  ],
  expiring: [
    [{ keys: 1e6, errorRate: 1e-6, ...batched }, ["cuckoo", "windowed"]],
    [
      { keys: 1e6, errorRate: 1e-6, ...single },
      ["cuckoo", "windowed", "windowed, clock stopped", "lru-cache"],
    ],
  ],
};

/** The contenders take turns, so that noise falls on all of them alike. */
function contest(setting: Setting, names: ContenderName[], rounds: number): string {
  const runs = Array.from({ length: rounds }, () =>
    names.map((name) => measure("speed", name, setting)),
  );
  const middle = (i: number, figure: keyof Speed): number =>
    median(runs.map((run) => run[i][figure]));
  const timesOf = (i: number): number[] => [middle(i, "add"), middle(i, "hit"), middle(i, "miss")];
  const head = ["", "add / hit / miss, ns", "mean over the first's", "bits a key", "keys lost"];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const [i, name] of names.entries()) {
    table.push([
      name,
      timesOf(i).map(Math.round).join(" / "),
      (mean(timesOf(i)) / mean(timesOf(0))).toFixed(2),
      middle(i, "bitsPerKey").toFixed(1),
      Math.max(...runs.map((run) => run[i].lost)),
    ]);
  }
  const { keys, kind, errorRate, inBatches } = setting;
  const calls = inBatches ? "in batches" : "one by one";
  return `${keys.toLocaleString("en")} ${kind} at ${errorRate}, ${calls}\n${table}`;
}

const PARTS = [...Object.keys(CONTESTS), "growth", "steady"];

program
  .name("npm run bench:cuckoo --")
  .description("Times the cuckoo and windowed filters beside the others that do their jobs.")
  .addArgument(new Argument("[parts...]").choices(PARTS).default(PARTS, "all"))
  .option("--rounds <count>", "timings to take the median of", Number, 3)
  .option("--keys <count>", "how far growth goes", Number, 1e8)
  .action((parts: string[], { rounds, keys }: { rounds: number; keys: number }) => {
    for (const part of parts) {
      if (part === "growth") console.table(measure("growth", keys));
      else if (part === "steady") console.table(measure("steady", 100));
      else for (const entry of CONTESTS[part]) console.log(contest(...entry, rounds));
    }
  })
  .parse();
