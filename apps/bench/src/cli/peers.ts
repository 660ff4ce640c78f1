// Times each job's contenders in turn, and checks how many lines each prints.

import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { finished, pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { ensurePrograms } from "@maybeset/servers/programs";
import prettyBytes from "pretty-bytes";
import { median } from "simple-statistics";
import { table } from "../filters/report.js";
import { INPUTS, type Input, writeInput } from "./inputs.js";
import { type Contender, JOBS, type Job, STATE } from "./jobs.js";
import { type Cost, countLines, MAYBESET, startTimed } from "./timed.js";

export interface PeerOptions {
  readonly percent: number;
  readonly rounds: number;
  readonly jobs: string[];
}

interface Prepared {
  readonly file: string;
  readonly distinct: number;
  readonly linesDue: number;
}

/** Writes a job's input, unless the folder has it. */
async function prepare(job: Job, percent: number, folder: string): Promise<Prepared> {
  const input: Input = INPUTS[job.input];
  const lines = Math.ceil((input.lines * percent) / 100);
  const name = `${lines}-${job.input}`;
  const path = join(folder, name);
  if (!fs.existsSync(`${path}.distinct`)) {
    const output = fs.createWriteStream(path);
    const distinct = await writeInput({ ...input, lines }, output);
    await finished(output);
    fs.writeFileSync(`${path}.distinct`, `${distinct}`);
  }
  if (job.via === "gzip" && !fs.existsSync(`${path}.gz`)) {
    await pipeline(fs.createReadStream(path), createGzip(), fs.createWriteStream(`${path}.part`));
    fs.renameSync(`${path}.part`, `${path}.gz`);
  }
  const distinct = Number(fs.readFileSync(`${path}.distinct`, "utf8"));
  const linesDue = { distinct, all: lines, none: 0 }[job.prints] + (input.header ? 1 : 0);
  return { file: job.via === "gzip" ? `${name}.gz` : name, distinct, linesDue };
}

async function run(job: Job, contender: Contender, input: Prepared, folder: string): Promise<Cost> {
  const { name, program, args, readsOnlyStdin } = contender;
  const { file, distinct, linesDue } = input;
  const start = program ? [program] : MAYBESET;
  const command = [...start, ...args(job.via === "pipe" ? "-" : file, distinct)];
  const feed = job.via === "pipe" ? `cat ${file} |` : readsOnlyStdin ? `< ${file}` : "";
  // Outside the timing: dropping the last output, and getting the input both on disk and in cache.
  for (const old of ["out", STATE]) fs.rmSync(join(folder, old), { force: true });
  execFileSync("sync", [join(folder, file)]);
  execFileSync("cat", [join(folder, file)], { stdio: "ignore" });
  const cost = await startTimed(command, `${feed} "$@" > out`, folder).cost;
  const printed = await countLines(
    fs.createReadStream(join(folder, "out"), { highWaterMark: 2 ** 20 }),
  );
  if (printed !== linesDue) throw new Error(`${name} printed ${printed} lines, not ${linesDue}`);
  return cost;
}

export async function comparePeers(options: PeerOptions, folder: string): Promise<string> {
  const { percent, rounds, jobs } = options;
  const programs = jobs.flatMap((name) => JOBS[name].contenders.map(({ program }) => program));
  ensurePrograms("time", ...(["gawk", "bloom"] as const).filter((one) => programs.includes(one)));
  if (programs.includes("duckdb") && spawnSync("duckdb", ["--version"]).error) {
    throw new Error("not found on PATH: duckdb. Install duckdb-cli from conda-forge.");
  }
  const rows: string[][] = [];
  for (const [name, job] of Object.entries(JOBS).filter(([name]) => jobs.includes(name))) {
    const input = await prepare(job, percent, folder);
    if (job.after && !jobs.includes(job.after)) {
      const earlier = JOBS[job.after];
      const made = await prepare(earlier, percent, folder);
      for (const contender of earlier.contenders) await run(earlier, contender, made, folder);
    }
    const costs = job.contenders.map((): Cost[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [i, contender] of job.contenders.entries()) {
        costs[i].push(await run(job, contender, input, folder));
        console.error(`${name}, ${contender.name}: ${costs[i][round].seconds.toFixed(2)} s`);
      }
    }
    const times = costs.map((all) => median(all.map(({ seconds }) => seconds)));
    const size = prettyBytes(fs.statSync(join(folder, input.file)).size);
    for (const [i, contender] of job.contenders.entries()) {
      rows.push([
        i === 0 ? `${name}, ${size}` : "",
        contender.name,
        times[i].toFixed(2),
        median(costs[i].map(({ busySeconds }) => busySeconds)).toFixed(2),
        prettyBytes(Math.max(...costs[i].map(({ bytes }) => bytes))),
        i === 0 ? "" : `${(times[i] / times[0]).toFixed(2)}x`,
      ]);
    }
  }
  return table(["job", "program", "seconds", "processor", "memory", "times maybeset's"], rows, 2);
}
