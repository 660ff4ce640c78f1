// What is timed. maybeset runs at an error rate of 1e-9, and is never told the number of keys.

import type { Program } from "@maybeset/servers/programs";
import type { INPUTS } from "./inputs.js";

export interface Contender {
  readonly name: string;
  /** Undefined for maybeset. */
  readonly program?: Program | "sort" | "duckdb";
  /** For a file, or `-` for a pipe, of this many distinct keys. */
  readonly args: (file: string, distinct: number) => string[];
  /** It takes no file name. */
  readonly readsOnlyStdin?: boolean;
}

export interface Job {
  readonly input: keyof typeof INPUTS;
  readonly via?: "pipe" | "gzip";
  /** Which lines must come out. */
  readonly prints: "distinct" | "all" | "none";
  /** A job that makes what this one reads. */
  readonly after?: string;
  /** maybeset comes first. */
  readonly contenders: Contender[];
}

const maybeset = (...args: string[]): Contender => ({
  name: "maybeset",
  args: (file) => [...args, file],
});

export const STATE = "state.bloom";
const withState = { ...maybeset("dedupe", "--state", STATE), name: "maybeset --state" };

/** It uses every core, and keeps no order. Lines are read and written with no quoting. */
const duckdb = (select: (file: string) => string, format: string): Contender => ({
  name: "DuckDB",
  program: "duckdb",
  args: (file) => [
    "-c",
    `set preserve_insertion_order = false;
     copy (${select(file === "-" ? "/dev/stdin" : file)}) to 'out' (${format}, use_tmp_file false)`,
  ],
});

const AS_LINES = "header false, quote '', escape '', delim '\t'";
const linesOf = (file: string): string =>
  `read_csv('${file}', columns = {line: 'varchar'}, auto_detect = false, header = false, quote = '', escape = '', delim = '\t')`;
const duckLines = duckdb((file) => `select distinct line from ${linesOf(file)}`, AS_LINES);
const duckCsv = duckdb(
  (file) => `select distinct on (email) * from read_csv('${file}', all_varchar = true)`,
  "format csv",
);
const duckJson = duckdb(
  (file) => `select distinct on (json->>'id') json from read_ndjson_objects('${file}')`,
  AS_LINES,
);

const sort: Contender = { name: "sort -u", program: "sort", args: (file) => ["-u", file] };
const gawk: Contender = { name: "gawk", program: "gawk", args: (file) => ["!seen[$0]++", file] };
const bloom = (args: (distinct: number) => string[]): Contender => ({
  name: "bloom",
  program: "bloom",
  args: (_, distinct) => [...args(distinct), "theirs.bloom"],
  readsOnlyStdin: true,
});

const dedupe = (input: Job["input"], ...others: Contender[]): Job => ({
  input,
  prints: "distinct",
  contenders: [maybeset("dedupe"), ...others],
});

export const JOBS: Record<string, Job> = {
  urls: dedupe("urls", withState, duckLines),
  ids: dedupe("ids", withState, duckLines),
  csv: {
    ...dedupe("customers.csv"),
    contenders: [maybeset("dedupe", "--column", "email"), duckCsv],
  },
  json: { ...dedupe("events.jsonl"), contenders: [maybeset("dedupe", "--field", "id"), duckJson] },
  pipe: { ...dedupe("urls", duckLines), via: "pipe" },
  gzip: { ...dedupe("urls", duckLines), via: "gzip" },
  long: dedupe("long", duckLines),
  repeats: dedupe("repeats", duckLines),
  unix: dedupe("urls", sort, gawk),
  build: {
    input: "urls",
    prints: "none",
    contenders: [
      maybeset("build", "-o", "ours.bloom"),
      bloom((distinct) => ["create", "-p", "1e-9", "-n", `${distinct}`]),
    ],
  },
  check: {
    input: "urls",
    prints: "all",
    after: "build",
    contenders: [maybeset("check", "ours.bloom"), bloom(() => ["check"])],
  },
};
