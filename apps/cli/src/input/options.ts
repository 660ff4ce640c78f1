// The options of every command that reads keys.

import type { ReadOptions } from "@maybeset/input";
import { InvalidArgumentError, Option } from "commander";
import type { KeyOptions, ReportOptions } from "../options.js";

export interface ReadingOptions {
  /** `utf-8`, `binary`, or a label that is checked when the first input is opened. */
  readonly encoding: string;
  readonly zeroTerminated?: boolean;
  readonly column?: string[];
  readonly field?: string[];
  readonly csv?: boolean;
  readonly delimiter?: string;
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

const OF_TABLES = ["column", "csv", "delimiter", "header"];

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
  new Option("--no-header", "the first row is a record, and columns go by number"),
  new Option("-z, --zero-terminated", "keys end with NUL, not with a newline").conflicts([
    ...OF_TABLES,
    "field",
  ]),
  new Option("--encoding <NAME>", "of input with no byte-order mark: gbk, windows-1252, binary...")
    .default("utf-8", "utf-8")
    .argParser((name) => name.toLowerCase()),
];

/** Only what the reader needs, as plain data. */
export function readOptionsOf(options: ReadingOptions): ReadOptions {
  const { encoding, zeroTerminated, column, field, csv, delimiter, header } = options;
  return { encoding, zeroTerminated, columns: column, fields: field, csv, delimiter, header };
}
