import { type HashedKeys, type Hasher, hashAll } from "@maybeset/core/internal";
import type { Lines } from "../input/splitter.js";
import type { KeyCounter } from "./key-counter.js";

export async function* hashLines(
  input: AsyncIterable<Lines>,
  hasher: Hasher,
  counter?: KeyCounter,
): AsyncGenerator<HashedKeys> {
  for await (const lines of input) {
    const hashes = hashAll("hashLines", lines, hasher);
    counter?.add(hashes.words);
    yield hashes;
  }
}
