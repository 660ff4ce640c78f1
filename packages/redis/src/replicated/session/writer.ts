import { randomBytes } from "node:crypto";
import { type Entry, LOOK, type Step, writeEntry } from "../copy/entry.js";

const LAST_SERIAL = 2 ** 32 - 1;

/** Numbers one process's entries, so that one which is sent twice counts once. */
export class Writer {
  name = "";
  readonly #process = randomBytes(8).toString("hex");
  readonly #leaseMs: number;
  #runs = 0;
  #serial = 0;

  constructor(leaseMs: number) {
    this.#leaseMs = leaseMs;
    this.startRun();
  }

  /** Nothing, if the steps only look. */
  write(steps: Step[]): Entry | undefined {
    if (steps.every(({ operation }) => operation === LOOK)) return undefined;
    if (this.#serial === LAST_SERIAL) this.startRun();
    return writeEntry(this.name, ++this.#serial, this.#leaseMs, steps);
  }

  /** For after an entry that may never arrive, since a writer's serial numbers must have no gap. */
  startRun(): void {
    this.name = this.#process + (this.#runs++).toString(16).padStart(8, "0");
    this.#serial = 0;
  }
}
