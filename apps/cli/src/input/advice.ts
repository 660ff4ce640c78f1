// What to do about input that cannot be read, in the command's own options.

import type { InputError, Problem } from "@maybeset/input";
import { aboutFile } from "../failure.js";

const ADVICE: Partial<Record<Problem, string>> = {
  "unknown-encoding":
    "give --encoding a name such as utf-8, utf-16, gbk, shift_jis or windows-1252",
  undecodable: "pass the --encoding that it was saved in",
  "not-utf8": "name its encoding with --encoding, or pass --encoding binary for raw bytes",
  nul: "give UTF-16 as a file of its own, with its byte-order mark or --encoding utf-16le; pass -z if keys end with NUL",
  "open-quote": 'close it, or write a quote that belongs to the text as "" inside quotes',
  "unclear-delimiter": "name it with --delimiter",
  "hidden-delimiter": "convert it to UTF-8 first, as iconv does",
  "column-twice": "give --column the number of the one you mean",
  "second-header": "name each file, and do not join them",
  "json-array": "pipe it through jq -c '.[]'",
  "not-json": "--field reads one object a line, as jq -c writes them; for a table, use --column",
};

/** An error from reading a source, as the user is to see it. */
export function explain(name: string, error: unknown): unknown {
  const { problem, message } = error as InputError;
  if (problem === undefined) return aboutFile(name, error);
  return new Error([name, message, ADVICE[problem]].filter(Boolean).join(": "));
}
