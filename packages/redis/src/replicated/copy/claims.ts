import { CLAIMED } from "./entry.js";
import { HashMap } from "./hash-map.js";

/** No gap between entries counts for more, so that an outage of Redis does not run out a lease. */
const LONGEST_GAP_MS = 1000;

/** The keys of one step share one claim. */
interface Claim {
  readonly process: string;
  until: number;
}

export type SavedClaims = [process: string, msLeft: number, hashes: string][];

/** The keys whose `once` work is under way, and in which process. */
export class Claims {
  readonly #claims = new HashMap<Claim>();
  #clock = 0;

  /** If two processes are listed for one key, the first has it. */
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
   * each other. Turns the lookup's answers into 1 for each key claimed, or all into CLAIMED.
   */
  claim(words: Int32Array, answers: Uint8Array, process: string, leaseMs: number): Uint8Array {
    const claim = { process, until: this.#clock + leaseMs };
    for (let i = 0; i < answers.length; i++) {
      answers[i] ^= 1;
      if (answers[i] === 0) continue;
      const held = this.#liveClaim(words, 4 * i);
      if (held === undefined) this.#claims.set(words, 4 * i, claim);
      else if (held === claim) answers[i] = 0;
      else {
        claim.until = 0;
        return answers.fill(CLAIMED);
      }
    }
    return answers;
  }

  renew(words: Int32Array, process: string, leaseMs: number): void {
    const claim = { process, until: this.#clock + leaseMs };
    for (let at = 0; at < words.length; at += 4) {
      const holder = this.#liveClaim(words, at)?.process ?? process;
      if (holder === process) this.#claims.set(words, at, claim);
    }
  }

  release(words: Int32Array, process: string): void {
    for (let at = 0; at < words.length; at += 4) {
      if (this.#claims.get(words, at)?.process === process) this.#claims.delete(words, at);
    }
  }

  /** Lets every claim outlast a time in which the log takes no entry, and so no renewal. */
  outlastPause(): void {
    this.#claims.forEach((claim) => {
      if (claim.until <= this.#clock) return;
      claim.until = Math.max(claim.until, this.#clock + 2 * LONGEST_GAP_MS);
    });
  }

  /** Frees the memory of the claims that have run out, which no answer depends on. */
  sweep(): void {
    this.#claims.filter(({ until }) => until > this.#clock);
  }

  save(): SavedClaims {
    const hashes = new Map<Claim, number[]>();
    this.#claims.forEach((claim, words, at) => {
      if (claim.until <= this.#clock) return;
      const list = hashes.get(claim) ?? [];
      list.push(words[at], words[at + 1], words[at + 2], words[at + 3]);
      hashes.set(claim, list);
    });
    return Array.from(hashes, ([{ process, until }, words]) => [
      process,
      until - this.#clock,
      Buffer.from(new Int32Array(words).buffer).toString("base64"),
    ]);
  }

  #liveClaim(words: Int32Array, at: number): Claim | undefined {
    const claim = this.#claims.get(words, at);
    return claim && claim.until > this.#clock ? claim : undefined;
  }
}
