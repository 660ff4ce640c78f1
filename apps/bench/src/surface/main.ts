import { program } from "commander";
import { table } from "../filters/report.js";
import type { Outcome } from "./contest.js";
import { chromiumRuntime, nodeRuntime } from "./runtimes.js";

function speed(nanoseconds: number, unit: Outcome["unit"]): string {
  return unit === "byte"
    ? `${(1000 / nanoseconds).toFixed(0)} MB/s`
    : `${nanoseconds.toFixed(0)} ns`;
}

program
  .name("npm run bench:surface --")
  .description("Times every call on inputs of every shape, and lists the widest gaps first.")
  .argument("[pattern]", "only the contests whose names match this regular expression", "")
  .option("--node <path>", "the Node to time", process.execPath)
  .option("--chromium", "time Chromium instead")
  .action(async (pattern: string, options: { node: string; chromium?: boolean }) => {
    const runtime = options.chromium ? await chromiumRuntime() : nodeRuntime(options.node);
    const outcomes: (Outcome & { name: string })[] = [];
    for (const name of runtime.contests.filter((contest) => contest.match(pattern))) {
      outcomes.push({ name, ...(await runtime.hold(name)) });
    }
    await runtime.close?.();
    const rows = outcomes
      .sort((a, b) => a.against.localeCompare(b.against) || a.theirs / a.ours - b.theirs / b.ours)
      .map(({ name, against, unit, ours, theirs }) => [
        name,
        against,
        speed(ours, unit),
        speed(theirs, unit),
        `${(theirs / ours).toFixed(2)}x`,
      ]);
    console.log(table([runtime.name, "against", "ours", "theirs", "speed"], rows, 2));
  });

await program.parseAsync();
