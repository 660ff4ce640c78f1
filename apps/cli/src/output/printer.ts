// Prints the chosen records of each batch, for `dedupe` and `check`.

import type { Batch } from "../input/read.js";
import type { InputOptions } from "../options.js";
import { type Output, standardOutput } from "./output.js";
import { formatCount, type Progress } from "./progress.js";

export interface PrintOptions extends InputOptions {
  readonly output?: string;
}

/** Undefined for standard output. */
export const outputPath = ({ output }: PrintOptions): string | undefined =>
  output === "-" ? undefined : output;

export class Printer {
  readonly output: Output;
  /** How many records have been chosen. */
  printed = 0;
  readonly #options: PrintOptions;
  readonly #progress: Progress;

  static async open(options: PrintOptions, progress: Progress): Promise<Printer> {
    const path = outputPath(options);
    if (path === undefined) return new Printer(standardOutput(), options, progress);
    const { namedOutput } = await import("./named.js");
    return new Printer(await namedOutput(path, progress), options, progress);
  }

  constructor(output: Output, options: PrintOptions, progress: Progress) {
    this.output = output;
    this.#options = options;
    this.#progress = progress;
  }

  /** The records whose answer is `wanted`, counted, for a caller that writes them itself. */
  select(...[batch, ...choice]: Parameters<Printer["print"]>): ReturnType<Batch["select"]> {
    const selection = batch.select(...choice);
    this.printed += selection.count;
    return selection;
  }

  print(batch: Batch, answers: Uint8Array, wanted: number, withKeyless: boolean): Promise<void> {
    return this.output.write(this.select(batch, answers, wanted, withKeyless).bytes);
  }

  /** On standard error, since standard output has the records. */
  async report(): Promise<void> {
    const { lines, keyless, seconds } = this.#progress;
    const { printed } = this;
    this.#progress.clear();
    const figures = { lines, printed, keyless: keyless || undefined, seconds };
    if (this.#options.json) return console.error(JSON.stringify(figures));
    await this.#progress.summarise(
      () => `${formatCount(printed)} of ${formatCount(lines)} lines printed`,
    );
  }

  async finish(): Promise<void> {
    await this.output.end();
    await this.report();
  }
}
