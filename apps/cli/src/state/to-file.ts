// A file never stalls, so keys go into the filter at once, and a save waits until their records are
// on disk.

import type { Batch } from "../input/read.js";
import type { Printer } from "../output/printer.js";
import type { Memory, Remember } from "./memory.js";

/** The disk works on this much while the run goes on, so that little is left for the end. */
const SYNC_BYTES = 2 ** 25;

export class ToFile implements Memory {
  readonly #printer: Printer;
  readonly #remember: Remember;
  #printing: Promise<void> | undefined;
  #unsynced = 0;
  #isSyncing = false;

  constructor(printer: Printer, remember: Remember) {
    this.#printer = printer;
    this.#remember = remember;
  }

  printNew(batch: Batch): Promise<void> {
    this.#printing = this.#print(batch);
    return this.#printing;
  }

  async confirm(): Promise<void> {
    await this.#printing;
    await this.#printer.output.sync();
  }

  async end(): Promise<void> {
    await this.confirm();
    await this.#printer.output.end();
  }

  async #print(batch: Batch): Promise<void> {
    const { output } = this.#printer;
    const { bytes } = this.#printer.select(batch, this.#remember(batch.hashes), 1, true);
    await output.write(bytes);
    this.#unsynced += bytes.length;
    if (this.#unsynced < SYNC_BYTES || this.#isSyncing) return;
    this.#unsynced = 0;
    this.#isSyncing = true;
    const done = (): void => {
      this.#isSyncing = false;
    };
    // The next sync fails too if this one does.
    output.sync().then(done, done);
  }
}
