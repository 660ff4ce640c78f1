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
  | "unclear-delimiter"
  | "hidden-delimiter"
  | "no-column"
  | "column-twice"
  | "second-header"
  | "json-array"
  | "not-json";

/** The message says what is wrong and on which line, but names neither the file nor an option. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problem: Problem;
  readonly line: number | undefined;

  constructor(problem: Problem, cause: string, line?: number) {
    super(line === undefined ? cause : `line ${line} ${cause}`);
    this.problem = problem;
    this.line = line;
  }
}
