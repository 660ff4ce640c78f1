// Checks this client's `normalize` and `secret` against those that are stored with a generation.

import {
  checkSameHasher,
  type Hasher,
  openHasher,
  type StoredHasher,
} from "@maybeset/core/internal";
import type { Generation, Shape } from "./generation.js";

const storedHasherOf = ({ seed, normalize = [], secretCheck }: Shape): StoredHasher => ({
  seed,
  normalize,
  secretCheck,
});

/** The stored seed always applies, and the stored `normalize` does unless this client gave its own. */
export class Hashers {
  readonly #own: Hasher;
  readonly #givesNormalize: boolean;
  readonly #opened = new WeakMap<Generation, Hasher>();

  constructor(own: Hasher, givesNormalize: boolean) {
    this.#own = own;
    this.#givesNormalize = givesNormalize;
  }

  /** Throws unless this client may hash for that generation. */
  of(generation: Generation): Hasher {
    let hasher = this.#opened.get(generation);
    if (hasher) return hasher;
    hasher = this.#open(generation);
    this.check("sharing a filter in Redis", hasher);
    this.#opened.set(generation, hasher);
    return hasher;
  }

  opens(generation: Generation | undefined): boolean {
    try {
      return generation !== undefined && this.of(generation) !== undefined;
    } catch {
      return false;
    }
  }

  check(action: string, other: StoredHasher): void {
    checkSameHasher(action, { ...this.forBuild(other), seed: other.seed }, other);
  }

  /** The hashing options of a new generation that takes the place of `replaced`. */
  forBuild(replaced: Pick<Shape, "normalize"> | undefined): StoredHasher {
    const { seed, normalize, secretCheck } = this.#own;
    const steps = this.#givesNormalize ? normalize : (replaced?.normalize ?? []);
    return { seed, normalize: steps, secretCheck };
  }

  /** Replacing a filter that has a secret takes that secret, or one wrong client would lock out the rest. */
  checkMayReplace(generation: Generation | undefined): void {
    if (generation?.secretCheck !== undefined) this.#open(generation);
  }

  #open(generation: Generation): Hasher {
    const secret = this.#own.secretCheck === undefined ? undefined : this.#own;
    return openHasher(storedHasherOf(generation), secret);
  }
}
