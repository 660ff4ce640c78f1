// dedupe, build and check beside gawk, sort and DCSO's bloom, all at an error rate of 1e-9.

import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { ensurePrograms, programPath } from "@maybeset/servers/programs";
import prettyBytes from "pretty-bytes";
import { median } from "simple-statistics";
import { table } from "../filters/report.js";
import { type Cost, countLines, MAYBESET, startTimed } from "./timed.js";
import { writeUrls } from "./urls.js";

export const JOBS = ["dedupe", "build", "check"] as const;
export const INPUTS = ["file", "pipe"] as const;

export interface PeerOptions {
  readonly lines: number;
  readonly rounds: number;
  readonly jobs: (typeof JOBS)[number][];
  readonly inputs: (typeof INPUTS)[number][];
}

interface Contender {
  readonly name: string;
  readonly command: string[];
  /** How many times faster than this peer maybeset should be. */
  readonly target?: number;
  /** It takes no file name. */
  readonly readsOnlyStdin?: boolean;
}

const DEDUPE_MEMORY_TARGET = 300e6;

/** maybeset comes first. It is never told the number of keys, which bloom has to be. */
function contendersOf(distinct: number): Record<(typeof JOBS)[number], Contender[]> {
  const bloom = (target: number, ...args: string[]): Contender => ({
    name: `bloom ${args[0]}`,
    command: [programPath("bloom"), ...args, "theirs.bloom"],
    target,
    readsOnlyStdin: true,
  });
  const maybeset = (...args: string[]): Contender => ({
    name: "maybeset",
    command: [...MAYBESET, ...args],
  });
  return {
    dedupe: [
      maybeset("dedupe"),
      { name: "gawk", command: [programPath("gawk"), "!seen[$0]++"], target: 5 },
      { name: "sort -u", command: ["sort", "-u"], target: 1 },
    ],
    build: [
      maybeset("build", "-o", "ours.bloom"),
      bloom(2, "create", "-p", "1e-9", "-n", `${distinct}`),
    ],
    check: [maybeset("check", "ours.bloom"), bloom(5, "check")],
  };
}

async function run(contender: Contender, input: string, folder: string): Promise<Cost> {
  const fromFile = contender.readsOnlyStdin ? '"$@" < urls' : '"$@" urls';
  const shell = `${input === "file" ? fromFile : 'cat urls | "$@"'} > out`;
  // Outside the timing: dropping the last output, and writing back what is still in the cache.
  rmSync(join(folder, "out"), { force: true });
  execFileSync("sync", [join(folder, "urls")]);
  return startTimed(contender.command, shell, folder).cost;
}

export async function comparePeers(options: PeerOptions, folder: string): Promise<string> {
  ensurePrograms("gawk", "bloom", "time");
  const { lines, rounds, jobs, inputs } = options;
  const file = createWriteStream(join(folder, "urls"));
  const distinct = await writeUrls(lines, file);
  await finished(file);
  const contenders = contendersOf(distinct);
  const linesDue = { dedupe: distinct, build: 0, check: lines };
  if (jobs.includes("check") && !jobs.includes("build")) {
    for (const builder of contenders.build) await run(builder, "file", folder);
  }

  const rows: string[][] = [];
  for (const job of JOBS.filter((job) => jobs.includes(job))) {
    for (const input of inputs) {
      const costs = contenders[job].map((): Cost[] => []);
      for (let round = 0; round < rounds; round++) {
        for (const [i, contender] of contenders[job].entries()) {
          costs[i].push(await run(contender, input, folder));
          const printed = await countLines(createReadStream(join(folder, "out")));
          if (printed !== linesDue[job]) {
            throw new Error(`${contender.name} printed ${printed} lines, not ${linesDue[job]}`);
          }
        }
      }
      const times = costs.map((all) => median(all.map(({ seconds }) => seconds)));
      for (const [i, { name, target }] of contenders[job].entries()) {
        const bytes = Math.max(...costs[i].map((cost) => cost.bytes));
        const ratio = times[i] / times[0];
        let goal = target ? `${target}x: ${verdict(ratio >= target)}` : "";
        if (i === 0 && job === "dedupe") goal = `300 MB: ${verdict(bytes < DEDUPE_MEMORY_TARGET)}`;
        const lead = target ? `${ratio.toFixed(1)}x` : "";
        rows.push([job, input, name, times[i].toFixed(2), prettyBytes(bytes), lead, goal]);
      }
    }
  }
  const head = ["job", "input", "program", "seconds", "memory", "maybeset's speed", "target"];
  const size = prettyBytes(file.bytesWritten);
  return `${lines} URLs, ${distinct} distinct, ${size}\n${table(head, rows, 3)}`;
}

export const verdict = (isMet: boolean): string => (isMet ? "met" : "MISSED");
