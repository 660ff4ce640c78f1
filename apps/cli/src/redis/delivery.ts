// Writes out the records whose keys this run has claimed, by the rules that hold for a state file.

import type { Batch } from "../input/read.js";
import type { Printer } from "../output/printer.js";
import type { Memory } from "../state/memory.js";
import { ToFile } from "../state/to-file.js";
import { ToReader } from "../state/to-reader.js";
import { Unwritten } from "../state/unwritten.js";

export class Delivery {
  readonly #memory: Memory;
  readonly #isFile: boolean;
  /** Of the batch in hand: 1 for each record to print. */
  #chosen: Uint8Array = new Uint8Array(0);
  /** The batches of which a pipe has yet to take some records. */
  readonly #untaken: { keys: number; readonly resolve: () => void }[] = [];
  readonly #ended: Promise<void>;
  #end: (ending: Promise<void>) => void = () => {};

  constructor(printer: Printer, onError: (error: unknown) => void) {
    const seen = { hasBatch: (): Uint8Array => this.#chosen.map((answer) => answer ^ 1) };
    const unwritten = new Unwritten(seen, ({ words }) => this.#taken(words.length / 4));
    this.#isFile = printer.output.isFile;
    this.#memory = this.#isFile
      ? new ToFile(printer, () => this.#chosen)
      : new ToReader(printer, unwritten, onError);
    this.#ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    this.#ended.catch(() => {});
  }

  /** Resolves once the batch is done with. `written` resolves once its keys may be remembered. */
  async print(
    batch: Batch,
    chosen: Uint8Array,
    keys: number,
  ): Promise<{ written(): Promise<void> }> {
    this.#chosen = chosen;
    const taken =
      this.#isFile || keys === 0
        ? undefined
        : new Promise<void>((resolve) => this.#untaken.push({ keys, resolve }));
    await this.#memory.printNew(batch);
    return {
      written: async () => {
        await taken;
        // At the end of a pipe there is no later write to wait for.
        await Promise.race([this.#memory.confirm(), this.#ended]);
      },
    };
  }

  end(): Promise<void> {
    const ending = this.#memory.end();
    this.#end(ending);
    return ending;
  }

  #taken(keys: number): Uint8Array {
    const [first] = this.#untaken;
    if (keys > 0) first.keys -= keys;
    if (first?.keys === 0) this.#untaken.shift()?.resolve();
    return this.#chosen;
  }
}
