// What is worth a line on standard error, though it is no failure.

import { complain } from "../failure.js";
import { formatCount, type Progress } from "../output/progress.js";
import type { ReadingOptions } from "./options.js";
import type { HashedRows } from "./scan.js";

/** A short run has its say at the end, unless it fails. A stream may have no end. */
const PATIENCE_MS = 2000;

export class Notes {
  readonly #options: ReadingOptions;
  readonly #progress: Progress;
  /** The first source with spaces around a key. */
  #spaced: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: ReadingOptions, progress: Progress) {
    this.#options = options;
    this.#progress = progress;
  }

  take(name: string, { hasSpaces }: HashedRows): void {
    if (!hasSpaces || this.#spaced !== undefined) return;
    this.#spaced = name;
    this.#timer = setTimeout(() => this.#tellOfSpaces(), PATIENCE_MS).unref();
  }

  finish(): void {
    this.#tellOfSpaces();
    const { keyless } = this.#progress;
    if (keyless === 0) return;
    const { column, field } = this.#options;
    const records = keyless === 1 ? "1 record has" : `${formatCount(keyless)} records have`;
    this.#say(`${records} no key: nothing in ${(field ?? column ?? []).join(" or ")}`);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #tellOfSpaces(): void {
    if (!this.#timer) return;
    this.cancel();
    this.#say(
      `${this.#spaced}: some keys have spaces at their ends, which count; ` +
        "to ignore them, pass --trim to the command that makes the filter",
    );
  }

  #say(note: string): void {
    this.#progress.clear();
    complain(note);
  }
}
