import type { ReadOptions } from "./options.js";

/** Why an input cannot be read. The command and the demo each add their own advice. */
export type Problem =
  | "archive"
  | "damaged-gzip"
  | "unknown-encoding"
  | "undecodable"
  | "not-utf8"
  | "nul"
  | "too-long"
  | "open-quote"
  | "broken-quote"
  | "unclear-quote"
  | "unclear-delimiter"
  | "hidden-delimiter"
  | "unclear-header"
  | "wide-row"
  | "no-column"
  | "column-twice"
  | "second-header"
  | "json-array"
  | "not-json";

/**
 * One thing that the user can try: options to read the input with, or a program to unpack it first.
 */
export interface Remedy extends ReadOptions {
  readonly unpackWith?: string;
}

/** The message says what is wrong and on which line, but names neither the file nor an option. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problem: Problem;
  /** The message without its line. */
  readonly reason: string;
  readonly line: number | undefined;
  /** Alternatives, the likeliest first. Only the user can tell which of them is right. */
  readonly remedies: readonly Remedy[];

  constructor(problem: Problem, reason: string, line?: number, remedies: readonly Remedy[] = []) {
    super(line === undefined ? reason : `line ${line} ${reason}`);
    this.problem = problem;
    this.reason = reason;
    this.line = line;
    this.remedies = remedies;
  }

  /** Returns a copy of this error with a line number. */
  onLine(line: number): InputError {
    return new InputError(this.problem, this.reason, line, this.remedies);
  }
}
