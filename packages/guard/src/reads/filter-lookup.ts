import type { Answer, GuardPort } from "@maybeset/core/guard";
import type { OwnershipCheck } from "../health/ownership.js";
import type { RowId } from "../keys/spelling.js";

type Failure = { reason?: string };

/** Asks the filter, unless it is slow: then reads go on without it, until a probe is answered in time. */
export class FilterLookup {
  readonly #port: GuardPort;
  readonly #ownership: OwnershipCheck;
  readonly #onFailure: () => void;
  #slow = false;
  #probe: Promise<void> | undefined;

  constructor(port: GuardPort, ownership: OwnershipCheck, onFailure: () => void) {
    this.#port = port;
    this.#ownership = ownership;
    this.#onFailure = onFailure;
  }

  /** Undefined when the filter cannot vouch for an answer. It waits only if it has to. */
  has({ key, alias }: RowId): Answer | undefined | Promise<Answer | undefined> {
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
    if (this.#ownership.believes()) return answer;
    return this.#ownership.recognizes().then((known) => (known ? answer : this.#failed()));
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
