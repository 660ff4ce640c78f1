import { randomId } from "./generation.js";

/** Where Redis keeps an add's answers, and the serial number that tells a resend from a new add. */
export interface Lane {
  readonly name: string;
  serial: number;
}

/** Lanes are reused, so that receipts grow with the adds in flight and not with all adds. */
export class Lanes {
  readonly #free: Lane[] = [];

  async use<Result>(add: (lane: Lane) => Promise<Result>): Promise<Result> {
    const lane = this.#free.pop() ?? { name: randomId(), serial: 0 };
    lane.serial++;
    const result = await add(lane);
    // Not after a failure: that command may yet arrive, and would overwrite a later receipt.
    this.#free.push(lane);
    return result;
  }
}
