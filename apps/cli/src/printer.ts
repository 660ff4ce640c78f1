// Prints the chosen lines of each batch, for `dedupe` and `check`.

import { type Lines, separatorOf } from "./input/splitter.js";
import type { InputOptions } from "./options.js";
import { Output } from "./output.js";
import { formatCount, type Progress } from "./progress.js";

export interface PrintOptions extends InputOptions {
  readonly output?: string;
}

/** Undefined for standard output. */
export const outputPath = ({ output }: PrintOptions): string | undefined =>
  output === "-" ? undefined : output;

/** Up to this many bytes, a loop is quicker than a call to `copyWithin`. */
const SHORT_RUN = 16;

function move(bytes: Uint8Array, to: number, start: number, end: number): number {
  if (end - start > SHORT_RUN) {
    if (to !== start) bytes.copyWithin(to, start, end);
  } else {
    for (let i = 0; i < end - start; i++) bytes[to + i] = bytes[start + i];
  }
  return to + end - start;
}

export class Printer {
  readonly output: Output;
  /** How many lines have been written. */
  printed = 0;
  readonly #options: PrintOptions;

  constructor(options: PrintOptions) {
    this.#options = options;
    this.output = new Output(outputPath(options));
  }

  /** Closes up the lines whose answer is `wanted` where they lie, neighbours in one move. */
  async print({ bytes, starts, ends }: Lines, answers: Uint8Array, wanted: number): Promise<void> {
    const separator = separatorOf(this.#options);
    let count = 0;
    let length = 0;
    let runStart = 0;
    let runEnd = 0;
    for (let i = 0; i < answers.length; i++) {
      if (answers[i] !== wanted) continue;
      if (starts[i] !== runEnd) {
        length = move(bytes, length, runStart, runEnd);
        runStart = starts[i];
      }
      bytes[ends[i]] = separator;
      runEnd = ends[i] + 1;
      count++;
    }
    await this.output.write(bytes.subarray(0, move(bytes, length, runStart, runEnd)));
    this.printed += count;
  }

  /** Waits for the last lines, and reports on standard error, since standard output has those. */
  async finish(progress: Progress): Promise<void> {
    await this.output.flush();
    const { lines, seconds } = progress;
    const { printed } = this;
    progress.clear();
    if (this.#options.json) console.error(JSON.stringify({ lines, printed, seconds }));
    else
      await progress.summarise(
        () => `${formatCount(printed)} of ${formatCount(lines)} lines printed`,
      );
  }
}
