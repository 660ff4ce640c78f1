// A reader may stall, so a key goes into the filter only once the pipe has taken its record.
//
// A reader may also leave, as `head` does, with records unread in the pipe. Only a later write shows
// that. So the last record of each batch is held back until the next batch, or for a moment.

import { setTimeout as sleep } from "node:timers/promises";
import type { Filter } from "@maybeset/core";
import type { HashedKeys } from "@maybeset/core/internal";
import { HashSet } from "../hashes/hash-set.js";
import type { Batch } from "../input/read.js";
import type { Printer } from "../output/printer.js";
import type { Memory, Remember } from "./memory.js";

/** How long a reader that has had enough gets to leave. */
const MOMENT_MS = 100;

interface Held {
  readonly bytes: Uint8Array;
  /** The last new key of its batch, if there was one. */
  readonly hashes: HashedKeys;
}

export class ToReader implements Memory {
  readonly #printer: Printer;
  readonly #filter: Pick<Filter, "hasBatch">;
  readonly #remember: Remember;
  readonly #onError: (error: unknown) => void;
  /** The keys that are on their way out, and not yet in the filter. */
  #fresh = new HashSet(0);
  #held: Held | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #releasing: Promise<void> | undefined;
  #lastWrite = Number.NEGATIVE_INFINITY;

  /** `onError` hears of a write that fails while the input is quiet. */
  constructor(
    printer: Printer,
    filter: Pick<Filter, "hasBatch">,
    remember: Remember,
    onError: (error: unknown) => void,
  ) {
    this.#printer = printer;
    this.#filter = filter;
    this.#remember = remember;
    this.#onError = onError;
  }

  async printNew(batch: Batch): Promise<void> {
    await this.#releasing;
    const { answers, words } = this.#findNew(batch.hashes);
    const { hasher } = batch.hashes;
    const { bytes, lastAt } = this.#printer.select(batch, answers, 1, true);
    if (bytes.length === 0) return;
    await this.#release();
    await this.#write(bytes.subarray(0, lastAt), { words: words.subarray(0, -4), hasher });
    this.#held = {
      bytes: Uint8Array.prototype.slice.call(bytes, lastAt),
      hashes: { words: words.slice(-4), hasher },
    };
    this.#timer = setTimeout(() => this.#release().catch(this.#onError), this.#momentLeft());
  }

  /** Within two moments, a write is tried a whole moment after all that is in the filter now. */
  async confirm(): Promise<void> {
    await sleep(2.5 * MOMENT_MS);
  }

  async end(): Promise<void> {
    if (this.#held) await sleep(this.#momentLeft());
    await this.#release();
  }

  #momentLeft(): number {
    return Math.max(0, this.#lastWrite + MOMENT_MS - performance.now());
  }

  /** Answers 1 for the first of each key that is neither in the filter nor held, and lists those. */
  #findNew(hashes: HashedKeys): { answers: Uint8Array; words: Int32Array } {
    const answers = this.#filter.hasBatch(hashes);
    const room = answers.length + 1;
    if (4 * room > this.#fresh.words.length) this.#fresh = new HashSet(2 * room);
    const fresh = this.#fresh;
    fresh.clear(room);
    const held = this.#held?.hashes.words;
    if (held?.length) fresh.add(held, 0);
    const first = fresh.size;
    const { words } = hashes;
    for (let i = 0; i < answers.length; i++) {
      answers[i] = answers[i] === 0 && fresh.add(words, 4 * i) ? 1 : 0;
    }
    return { answers, words: fresh.words.subarray(4 * first, 4 * fresh.size) };
  }

  async #release(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.#held) this.#releasing = this.#write(this.#held.bytes, this.#held.hashes);
    this.#held = undefined;
    await this.#releasing;
  }

  async #write(bytes: Uint8Array, hashes: HashedKeys): Promise<void> {
    if (bytes.length === 0) return;
    await this.#printer.output.write(bytes);
    this.#lastWrite = performance.now();
    this.#remember(hashes);
  }
}
