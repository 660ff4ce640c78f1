import type { Answer, GuardPort } from "@maybeset/core/guard";
import type { Spelt } from "../keys/spelling.js";
import type { Vetting } from "../upkeep/vetting.js";

type Failure = { reason?: string };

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

  /** Undefined when the filter cannot vouch for an answer. It waits only if it has to. */
  has({ key, alias }: Spelt): Answer | undefined | Promise<Answer | undefined> {
    if (this.#slow) return void this.#probeOnce();
    try {
      const answer = this.#port.has(key, alias);
      return typeof answer === "object" ? answer.then(this.#vet, this.#failed) : this.#vet(answer);
    } catch (error) {
      return this.#failed(error as Failure);
    }
  }

  async isSlow(): Promise<boolean> {
    if (this.#slow) await this.#probeOnce();
    return this.#slow;
  }

  readonly #vet = (answer: Answer): Answer | Promise<Answer | undefined> => {
    if (this.#vetting.believes()) return answer;
    return this.#vetting.recognizes().then((known) => (known ? answer : this.#failed()));
  };

  readonly #failed = (error?: Failure): undefined => {
    this.#slow ||= error?.reason === "timeout";
    this.#onFailure();
  };

  #probeOnce(): Promise<void> {
    const landed = (error?: Failure): void => {
      this.#slow = error?.reason === "timeout";
      this.#probe = undefined;
    };
    this.#probe ??= Promise.resolve()
      .then(() => this.#port.has(0))
      .then(() => landed(), landed);
    return this.#probe;
  }
}
