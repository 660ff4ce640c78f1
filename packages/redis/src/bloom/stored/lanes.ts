import { randomId } from "./generation.js";

/**
 * A client library may send an add twice. So Redis stores each add's answers as a receipt, and replies
 * to the resend from that. A lane is the field that holds the receipt. It carries one add at a time,
 * and its serial number tells a resend from the next add.
 */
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
    // A failed add's lane is not reused: its command may still arrive, and overwrite a later receipt.
    this.#free.push(lane);
    return result;
  }
}
