import { TAKEN } from "./entry.js";

/** No gap between entries counts for more, so that an outage of Redis does not run out a lease. */
const LONGEST_GAP_MS = 1000;
const HASH_BYTES = 16;

interface Lease {
  readonly process: string;
  readonly until: number;
}

export type SavedClaims = [process: string, msLeft: number, hashes: string][];

/** A hash as a string with one character for each byte, which a map compares by value. */
function namerOf(words: Int32Array): (index: number) => string {
  const bytes = Buffer.from(words.buffer, words.byteOffset, words.byteLength);
  return (index) => bytes.toString("latin1", HASH_BYTES * index, HASH_BYTES * (index + 1));
}

/** The keys whose `once` work is under way, and in which process. */
export class Claims {
  readonly #leases = new Map<string, Lease>();
  #clock = 0;

  constructor(saved: SavedClaims = []) {
    for (const [process, msLeft, hashes] of saved) {
      const { buffer } = new Uint8Array(Buffer.from(hashes, "base64"));
      this.renew(new Int32Array(buffer), process, msLeft);
    }
  }

  advance(gapMs: number): void {
    this.#clock += Math.min(Math.max(gapMs, 0), LONGEST_GAP_MS);
  }

  /**
   * Claims every key that is absent, or none if any of them is taken, so that no two calls wait for
   * each other. Turns the lookup's answers into 1 for each key claimed, or all into TAKEN.
   */
  claim(words: Int32Array, answers: Uint8Array, process: string, leaseMs: number): Uint8Array {
    const nameOf = namerOf(words);
    const lease = { process, until: this.#clock + leaseMs };
    for (let i = 0; i < answers.length; i++) {
      answers[i] ^= 1;
      if (answers[i] === 0) continue;
      const name = nameOf(i);
      const held = this.#liveLease(name);
      if (held === undefined) this.#leases.set(name, lease);
      else if (held === lease) answers[i] = 0;
      else {
        lease.until = 0;
        return answers.fill(TAKEN);
      }
    }
    return answers;
  }

  renew(words: Int32Array, process: string, leaseMs: number): void {
    const nameOf = namerOf(words);
    const lease = { process, until: this.#clock + leaseMs };
    for (let i = 0; i < words.length / 4; i++) {
      const name = nameOf(i);
      if ((this.#liveLease(name)?.process ?? process) === process) this.#leases.set(name, lease);
    }
  }

  release(words: Int32Array, process: string): void {
    const nameOf = namerOf(words);
    for (let i = 0; i < words.length / 4; i++) {
      const name = nameOf(i);
      if (this.#leases.get(name)?.process === process) this.#leases.delete(name);
    }
  }

  /** Frees the memory of the claims that have run out, which no answer depends on. */
  sweep(): void {
    for (const [name, { until }] of this.#leases) {
      if (until <= this.#clock) this.#leases.delete(name);
    }
  }

  save(): SavedClaims {
    this.sweep();
    const names = new Map<Lease, string>();
    for (const [name, lease] of this.#leases) names.set(lease, (names.get(lease) ?? "") + name);
    return Array.from(names, ([{ process, until }, all]) => [
      process,
      until - this.#clock,
      Buffer.from(all, "latin1").toString("base64"),
    ]);
  }

  #liveLease(name: string): Lease | undefined {
    const lease = this.#leases.get(name);
    return lease && lease.until > this.#clock ? lease : undefined;
  }
}
