// What is worth a line on standard error, though it is no failure.

import {
  differsFromRemembered,
  keyNamesOf,
  type ReadOptions,
  sourceInShell,
} from "@maybeset/input";
import { formatCount, progress } from "../progress.js";

/** A short run prints its notes at the end. A stream may have no end, so it waits only this long. */
const PATIENCE_MS = 2000;

export class Notes {
  readonly #options: ReadOptions;
  readonly #timer = setInterval(() => this.#tellEarly(), PATIENCE_MS).unref();
  /** The first source with spaces around a key. */
  #spaced: string | undefined;
  #hasToldOfSpaces = false;
  #keylessTold = 0;

  constructor(options: ReadOptions) {
    this.#options = options;
    if (!options.remembered || !differsFromRemembered(options)) return;
    const made = sourceInShell(options.remembered);
    progress.say(
      `the key differs: it is ${keyNamesOf(options).join(" and ")} here, and the filter was made with ${made}`,
    );
  }

  noteSpaces(name: string): void {
    this.#spaced ??= name;
  }

  finish(): void {
    this.#tellOfSpaces();
    this.#tellOfKeyless();
  }

  cancel(): void {
    clearInterval(this.#timer);
  }

  #tellEarly(): void {
    this.#tellOfSpaces();
    // If none has a key, its name is most likely misspelt.
    const { keyless, lines } = progress;
    if (keyless === lines && this.#keylessTold === 0) this.#tellOfKeyless();
  }

  #tellOfSpaces(): void {
    if (this.#spaced === undefined || this.#hasToldOfSpaces) return;
    this.#hasToldOfSpaces = true;
    progress.say(
      `${this.#spaced}: some keys have spaces at their ends, which count; ` +
        "to ignore them, pass --trim to the command that makes the filter",
    );
  }

  #tellOfKeyless(): void {
    const { keyless } = progress;
    if (keyless === this.#keylessTold) return;
    this.#keylessTold = keyless;
    const records = keyless === 1 ? "1 record has" : `${formatCount(keyless)} records have`;
    progress.say(`${records} no key: nothing in ${keyNamesOf(this.#options).join(" or ")}`);
  }
}
