import type { GuardPort } from "@maybeset/core/guard";
import type { Spelt } from "../keys/spelling.js";
import type { Vetting } from "../upkeep/vetting.js";

/** Asks the filter, unless it is slow: then reads go on without it, until a probe is answered in time. */
export class Gate {
  readonly #port: GuardPort;
  readonly #vetting: Vetting;
  readonly #onFailure: () => void;
  #slow = false;
  #probe: Promise<void> | undefined;

  constructor(port: GuardPort, vetting: Vetting, onFailure: () => void) {
    this.#port = port;
    this.#vetting = vetting;
    this.#onFailure = onFailure;
  }

  /** As the port answers, or undefined when the filter cannot vouch for an answer. */
  has({ key, alias }: Spelt): Promise<boolean | "alias" | undefined> | undefined {
    if (!this.#slow) return this.#port.has(key, alias).then(this.#answered, this.#failed);
    this.#probeOnce();
    return undefined;
  }

  async isSlow(): Promise<boolean> {
    if (this.#slow) await this.#probeOnce();
    return this.#slow;
  }

  readonly #answered = (
    answer: boolean | "alias",
  ): boolean | "alias" | Promise<boolean | "alias" | undefined> => {
    if (this.#vetting.believes()) return answer;
    return this.#vetting.recognizes().then((known) => (known ? answer : this.#failed()));
  };

  readonly #failed = (error?: { reason?: string }): undefined => {
    this.#slow ||= error?.reason === "timeout";
    this.#onFailure();
  };

  #probeOnce(): Promise<void> {
    const landed = (error?: { reason?: string }): void => {
      this.#slow = error?.reason === "timeout";
      this.#probe = undefined;
    };
    this.#probe ??= this.#port.has(0).then(() => landed(), landed);
    return this.#probe;
  }
}
