// Gathers the calls of one turn of the event loop into waves, each of which is one round trip.

import type { Key } from "@maybeset/core";
import { copyKey } from "@maybeset/core/guard";
import { FilterUnavailableError } from "../../client/errors.js";
import { NO_ANSWER, NO_ROOM, type Outcome } from "../stored/outcome.js";
import { WAVE_KEYS } from "./plan.js";

/** More keys than this wait here, so that a flood of calls cannot run out its own deadline. */
const KEYS_IN_FLIGHT = 4 * WAVE_KEYS;

interface Wave {
  readonly keys: Key[];
  readonly outcome: Promise<Outcome>;
  readonly settle: (outcome: Promise<Outcome>) => void;
}

export class Waves {
  readonly #send: (keys: Key[]) => Promise<Outcome>;
  readonly #noRoom: () => Error;
  readonly #waiting: Wave[] = [];
  #inFlight = 0;

  /** `send` must have a deadline. */
  constructor(send: (keys: Key[]) => Promise<Outcome>, noRoom: () => Error = Error) {
    this.#send = send;
    this.#noRoom = noRoom;
  }

  one(given: Key): Promise<boolean> {
    let key: Key;
    try {
      key = copyKey(given);
    } catch (error) {
      return Promise.reject(error);
    }
    const wave = this.#waveFor(1);
    const index = wave.keys.push(key) - 1;
    return wave.outcome.then(({ answers, error }) => {
      if (answers[index] < NO_ROOM) return answers[index] === 1;
      throw answers[index] === NO_ROOM ? this.#noRoom() : error;
    });
  }

  /** For two keys that need no copying: true if the first is there, else `otherwise` if the second is. */
  either<Otherwise>(first: Key, second: Key, otherwise: Otherwise): Promise<boolean | Otherwise> {
    const wave = this.#waveFor(2);
    const index = wave.keys.push(first, second) - 2;
    return wave.outcome.then(({ answers, error }) => {
      if (answers[index] === 1) return true;
      if (answers[index + 1] === 1) return otherwise;
      if (answers[index] + answers[index + 1] === 0) return false;
      throw error;
    });
  }

  /** Takes up to WAVE_KEYS keys. Their answers may include NO_ROOM. */
  async many(keys: readonly Key[]): Promise<Uint8Array> {
    const wave = this.#waveFor(keys.length);
    const end = wave.keys.push(...keys);
    const { answers, error } = await wave.outcome;
    const own = answers.subarray(end - keys.length, end);
    if (error && own.includes(NO_ANSWER)) throw error;
    return own;
  }

  #waveFor(count: number): Wave {
    const last = this.#waiting[this.#waiting.length - 1];
    if (last && last.keys.length + count <= WAVE_KEYS) return last;
    let settle: Wave["settle"] = () => {};
    const outcome = new Promise<Outcome>((resolve) => {
      settle = resolve;
    });
    const wave = { keys: [], outcome, settle };
    // Not a microtask, so that requests which arrived together share a wave too.
    if (this.#waiting.push(wave) === 1) setImmediate(() => this.#launch());
    return wave;
  }

  #launch(): void {
    while (this.#inFlight < KEYS_IN_FLIGHT && this.#waiting.length > 0) {
      const { keys, settle } = this.#waiting.shift() as Wave;
      const outcome = this.#send(keys);
      const landed = (error: unknown): void => {
        const wasHeldUp = this.#inFlight >= KEYS_IN_FLIGHT;
        this.#inFlight -= keys.length;
        if (!wasHeldUp) return;
        // Those behind it have already waited as long.
        if (error instanceof FilterUnavailableError && error.reason === "timeout") {
          for (const wave of this.#waiting.splice(0)) wave.settle(Promise.reject(error));
        }
        this.#launch();
      };
      this.#inFlight += keys.length;
      settle(outcome);
      outcome.then(({ error }) => landed(error), landed);
    }
  }
}
