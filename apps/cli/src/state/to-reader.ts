// A reader may stall, so a key may be saved only once the pipe has taken its record.
//
// A reader may also leave, as `head` does, with records unread in the pipe. Only a later write shows
// that. So the last record of each batch is held back until the next batch, or for a moment. And
// while the pipe is full, as under `less`, what it took last is known to be unread, and is not saved.

import { setTimeout as sleep } from "node:timers/promises";
import type { HashedKeys } from "@maybeset/core/internal";
import type { Batch } from "../input/read.js";
import type { Printer } from "../output/printer.js";
import type { Memory } from "./memory.js";
import type { Unwritten } from "./unwritten.js";

/** How long a reader that has had enough gets to leave. */
const MOMENT_MS = 100;
const PIPE_BYTES = 2 ** 16;

interface Held {
  readonly bytes: Uint8Array;
  /** The last new key of its batch, if there was one. */
  readonly hashes: HashedKeys;
}

export class ToReader implements Memory {
  readonly #printer: Printer;
  readonly #unwritten: Unwritten;
  readonly #onError: (error: unknown) => void;
  #held: Held | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #releasing: Promise<void> | undefined;
  #lastWrite = Number.NEGATIVE_INFINITY;
  #isWriting = false;
  #takenBytes = 0;

  /** `onError` hears of a write that fails while the input is quiet. */
  constructor(printer: Printer, unwritten: Unwritten, onError: (error: unknown) => void) {
    this.#printer = printer;
    this.#unwritten = unwritten;
    this.#onError = onError;
  }

  async printNew(batch: Batch): Promise<void> {
    await this.#releasing;
    const { answers, others, last } = this.#unwritten.take(batch.hashes);
    const { bytes, lastAt } = this.#printer.select(batch, answers, 1, true);
    if (bytes.length === 0) return;
    await this.#release();
    await this.#write(bytes.subarray(0, lastAt), others);
    this.#held = { bytes: new Uint8Array(bytes.subarray(lastAt)), hashes: last };
    this.#timer = setTimeout(() => this.#release().catch(this.#onError), this.#momentLeft());
  }

  startSave(): void {
    this.#unwritten.startSave();
  }

  /** Within two moments, a write is tried a whole moment after all that is in the filter now. */
  async confirm(): Promise<void> {
    this.#unwritten.endSave();
    const pushedThrough = this.#takenBytes + PIPE_BYTES;
    do await sleep(2.5 * MOMENT_MS);
    while (this.#isWriting && this.#takenBytes < pushedThrough);
  }

  async end(): Promise<void> {
    if (this.#held) await sleep(this.#momentLeft());
    await this.#release();
  }

  #momentLeft(): number {
    return Math.max(0, this.#lastWrite + MOMENT_MS - performance.now());
  }

  async #release(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#held) this.#releasing = this.#write(this.#held.bytes, this.#held.hashes);
    this.#held = undefined;
    await this.#releasing;
  }

  async #write(bytes: Uint8Array, hashes: HashedKeys): Promise<void> {
    if (bytes.length === 0) return;
    this.#isWriting = true;
    await this.#printer.output.write(bytes).finally(() => {
      this.#isWriting = false;
    });
    this.#takenBytes += bytes.length;
    this.#lastWrite = performance.now();
    this.#unwritten.written(hashes);
  }
}
