// Turns input errors and their remedies into advice that names the command's flags. The demo words
// its own advice.

import type { KeySource } from "@maybeset/core";
import type { InputError, Problem, Remedy } from "./error.js";

const ADVICE: Partial<Record<Problem, string>> = {
  "unknown-encoding":
    "give --encoding a name such as utf-8, utf-16, gbk, shift_jis or windows-1252",
  undecodable: "pass the --encoding that it was saved in",
  "not-utf8": "name its encoding with --encoding, or pass --encoding binary for raw bytes",
  nul: "give UTF-16 as a file of its own, with its byte-order mark or --encoding utf-16le; pass -z if keys end with NUL",
  "open-quote": "close it",
  "broken-quote": 'write it as "" inside a quoted cell',
  "hidden-delimiter": "convert it to UTF-8 first, as iconv does",
  "wide-row": "quote any cell that holds the delimiter",
  "unclear-header": "pass --skip-lines with the number of lines above the header",
  "no-column": "choose one with --column, or pass --skip-lines if the header is further down",
  "second-header": "name each file and do not join them, or pass --no-header if these are records",
  "json-array": "pipe it through jq -c '.[]'",
  "not-json": "--field reads one object a line, as jq -c writes them; for a table, use --column",
};

function asWord(text: string): string {
  if (text === "\t") return "tab";
  if (/^[\p{L}\w.-]+$/u.test(text)) return text;
  return text === "'" ? `"'"` : `'${text.replaceAll("'", "'\\''")}'`;
}

function describe(remedy: Remedy): string {
  const { unpackWith, columns = [], delimiter, quote, skipLines, header } = remedy;
  if (unpackWith) return `pipe it through ${unpackWith}`;
  const flags = columns.map((column) => `--column ${asWord(column)}`);
  if (delimiter) flags.push(`--delimiter ${asWord(delimiter)}`);
  if (quote) flags.push(`--quote ${asWord(quote)}`);
  if (remedy.escape) flags.push(`--escape ${asWord(remedy.escape)}`);
  if (skipLines === undefined) return `pass ${flags.join(" ")}`;
  const pass = `pass --skip-lines ${skipLines}`;
  if (header === false)
    return `${pass} --no-header to take cells by number, however many a row has`;
  return `${pass} if the header is on line ${skipLines + 1}`;
}

/** Describes where a filter's keys came from, as the flags that would select them. */
export function sourceInShell(source: KeySource): string {
  if (source.kind === "rows") return "whole rows";
  const flag = source.kind === "fields" ? "--field" : "--column";
  const flags = source.names.map((name) => `${flag} ${asWord(name)}`);
  return [...flags, ...("header" in source ? ["--no-header"] : [])].join(" ");
}

/** Returns the error's message, followed by what the user can do about it. */
export function explainInShell({ message, problem, remedies = [] }: InputError): string {
  // Where the header's line is known, general advice on finding it adds nothing.
  const knowsHeaderLine =
    remedies.length > 0 && (problem === "no-column" || problem === "unclear-header");
  const advice = [knowsHeaderLine ? [] : (ADVICE[problem] ?? []), remedies.map(describe)].flat();
  return advice.length > 0 ? `${message}: ${advice.join(", or ")}` : message;
}
