import type { Key } from "@maybeset/core";
import type { GuardPort } from "@maybeset/core/guard";
import type { Keeper } from "./keeper.js";

/** Asks the filter, but does not make read after read wait out a Redis that has gone silent. */
export class Gate {
  readonly #port: GuardPort;
  readonly #keeper: Keeper;
  #silent = false;
  #probing = false;

  constructor(port: GuardPort, keeper: Keeper) {
    this.#port = port;
    this.#keeper = keeper;
  }

  /** Undefined when the filter cannot vouch for an answer. */
  has(key: Key): Promise<boolean | undefined> | undefined {
    if (!this.#silent) return this.#ask(key);
    if (this.#probing) return undefined;
    this.#probing = true;
    this.#ask(key).then(() => {
      this.#probing = false;
    });
    return undefined;
  }

  /** The filter is known to answer. */
  reopen(): void {
    this.#silent = false;
  }

  async #ask(key: Key): Promise<boolean | undefined> {
    try {
      const answer = await this.#port.has(key);
      this.#silent = false;
      return answer;
    } catch (error) {
      this.#silent = (error as { reason?: string }).reason === "timeout";
      this.#keeper.alert();
      return undefined;
    }
  }
}
