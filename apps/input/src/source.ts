// A filter remembers which columns or fields its keys came from. These functions work out what a
// new filter should remember, and apply what an existing filter remembers to the options of a later
// run.

import type { KeySource } from "@maybeset/core";
import { areSourceNames } from "@maybeset/core/internal";
import { formatOf, type ReadOptions } from "./options.js";
import { foldName, hasNames, isNumber } from "./table/header.js";

/** How many lines are searched for a header, to decide whether an input is a table. */
const HEADER_LINES = 30;

/** Returns what a new filter should remember about its keys, given the names of its input files. */
export function sourceOf(inputs: readonly string[], options: ReadOptions): KeySource | undefined {
  const { columns, fields, header, quote = '"' } = options;
  if (fields?.length) return areSourceNames(fields) ? { kind: "fields", names: fields } : undefined;
  if (columns?.length) {
    if (!areSourceNames(columns)) return undefined;
    return { kind: "columns", names: columns, ...(header === false && { header }) };
  }
  // Under any other quoting, a double quote is part of the text.
  const hasRows = quote === '"' && inputs.some((name) => formatOf(name, options) === "table");
  return hasRows ? { kind: "rows" } : undefined;
}

/** The names that the options give for the key, or else those that the filter remembers. */
export function keyNamesOf({ columns, fields, remembered }: ReadOptions): readonly string[] {
  if (fields?.length) return fields;
  if (columns?.length) return columns;
  return remembered && remembered.kind !== "rows" ? remembered.names : [];
}

/** Whether the options name other parts of a record than the filter remembers. */
export function differsFromRemembered(options: ReadOptions): boolean {
  const { remembered } = options;
  if (!remembered) return false;
  const fold = (names: readonly string[]): string =>
    (remembered.kind === "fields" ? names : names.map(foldName)).join("\0");
  return fold(keyNamesOf(options)) !== fold(keyNamesOf({ remembered }));
}

/** Whether the user named no column or field, so that those that the filter remembers apply. */
export const usesRemembered = (options: ReadOptions): boolean =>
  !options.columns?.length &&
  !options.fields?.length &&
  !options.zeroTerminated &&
  keyNamesOf(options).length > 0;

/** Whether a line has several cells, and these names among them. */
const isHeaderWith = (line: string, names: readonly string[]): boolean =>
  Array.from(",;\t|", (delimiter) => line.replaceAll('"', "").split(delimiter)).some(
    (cells) => cells.length > 1 && hasNames({ cells }, names),
  );

/**
 * Returns the options with the remembered names added: as columns for a table, or as fields for
 * JSON Lines. For plain lines, the options are unchanged. If neither the file's name nor an option
 * tells the format, it is detected from `start`, the beginning of the text.
 */
export function withRemembered(name: string, start: string, options: ReadOptions): ReadOptions {
  const names = keyNamesOf(options);
  const { remembered, skipLines = 0 } = options;
  const hasHeader = remembered?.kind !== "columns" || remembered.header !== false;
  const asTable = { ...options, columns: names, header: hasHeader && options.header !== false };
  if (formatOf(name, options) === "table") return asTable;
  const lines = start.split(/\r\n?|\n/, skipLines + HEADER_LINES).slice(skipLines);
  const first = lines.find((line) => line.trim() !== "") ?? "";
  if (/\.(nd)?jsonl?(\.gz)?$/i.test(name) || /^\s*\{\s*["}]/.test(first)) {
    return { ...options, fields: names };
  }
  // A column number could match any record, so only names can identify a header.
  const words = names.filter((one) => !isNumber(one));
  const isTable = words.length > 0 && lines.some((line) => isHeaderWith(line, words));
  return isTable ? asTable : options;
}
