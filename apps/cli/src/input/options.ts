// The options of every command that reads keys.

import type { KeySource } from "@maybeset/core";
import { type ReadOptions, sourceOf } from "@maybeset/input";
import { InvalidArgumentError, Option } from "commander";
import type { KeyOptions, ReportOptions } from "../options.js";
import type { Source } from "./sources.js";

export interface ReadingOptions {
  /** `utf-8`, `binary`, or a label that is checked when the first input is opened. */
  readonly encoding: string;
  readonly zeroTerminated?: boolean;
  readonly column?: string[];
  readonly field?: string[];
  readonly csv?: boolean;
  readonly delimiter?: string;
  readonly quote?: string;
  readonly escape?: string;
  readonly skipLines?: number;
  readonly header?: boolean;
}

export interface InputOptions extends ReportOptions, KeyOptions, ReadingOptions {
  readonly threads?: number;
}

function collect(text: string, earlier: string[] = []): string[] {
  if (text.trim() !== "") return [...earlier, text];
  throw new InvalidArgumentError("Give a name, or for a column its number, from 1.");
}

function parseDelimiter(text: string): string {
  if (text === "\\t" || text.toLowerCase() === "tab") return "\t";
  if (/^[\p{ASCII}]$/u.test(text) && !/["\r\n]/.test(text)) return text;
  throw new InvalidArgumentError("Give one ASCII character other than a quote, or tab.");
}

function parseSign(text: string): string {
  if (/^[!-~]$/.test(text)) return text;
  throw new InvalidArgumentError("Give one ASCII character, in quotes that keep the shell off it.");
}

function parseLineCount(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 up.");
}

const OF_TABLES = ["column", "csv", "delimiter", "quote", "escape", "header"];

export const readingOptions = (): Option[] => [
  new Option(
    "--column <NAME>",
    "take the key from this CSV or TSV column, by name or number; repeat for a compound key",
  ).argParser(collect),
  new Option("--field <PATH>", "take the key from this field of JSON Lines, such as event.id")
    .argParser(collect)
    .conflicts(OF_TABLES),
  new Option("--csv", "read CSV or TSV records, as for a file named .csv or .tsv"),
  new Option("--delimiter <CHAR>", "between cells (default: found from the first rows)").argParser(
    parseDelimiter,
  ),
  new Option("--quote <CHAR|none>", 'around cells (default: ", or none in plain TSV)').argParser(
    (text) => (text.toLowerCase() === "none" ? "none" : parseSign(text)),
  ),
  new Option("--escape <CHAR>", "before a quote or delimiter that is text").argParser(parseSign),
  new Option("--skip-lines <N>", "lines above the header or the first key").argParser(
    parseLineCount,
  ),
  new Option("--no-header", "the first row is a record, and columns go by number"),
  new Option("-z, --zero-terminated", "keys end with NUL, not with a newline").conflicts([
    ...OF_TABLES,
    "field",
    "skipLines",
  ]),
  new Option("--encoding <NAME>", "of input with no byte-order mark: gbk, windows-1252, binary...")
    .default("utf-8", "utf-8")
    .argParser((name) => name.toLowerCase()),
];

/** Only what the reader needs, as plain data. `remembered` is the source of the filter in use. */
export function readOptionsOf(options: ReadingOptions, remembered?: KeySource): ReadOptions {
  const { encoding, zeroTerminated, column, field, csv, delimiter, quote, skipLines, header } =
    options;
  const table = { csv, delimiter, quote, escape: options.escape, skipLines, header };
  return { encoding, zeroTerminated, columns: column, fields: field, ...table, remembered };
}

/** The options, and what a new filter is to remember of them. */
export function withSource<Options extends InputOptions>(
  options: Options,
  inputs: Source[],
): Options {
  const names = inputs.map(({ name }) => name);
  return { ...options, source: sourceOf(names, readOptionsOf(options)) };
}
