// What `dedupe` remembers when it is told no capacity and saves no state. It grows as a scalable
// filter does, but spends memory on speed: at 1e-9, a key then reads two cache lines and not five.

import { type Layout, MAX_BITS, positionCount, predictErrorRate } from "@maybeset/core";
import {
  blockCount,
  createHasher,
  hashAll,
  layoutOfBlocks,
  RUN_PROBES,
} from "@maybeset/core/internal";
import { type LayerPlan, planLayers } from "@maybeset/scalable";
import { BloomFilter } from "@maybeset/standard";
import { type Lines, MAX_BATCH_KEYS } from "./input/splitter.js";

const HASHER = createHasher();
const EXTRA_MEMORY = 1.45;
/** In a larger layer, memory matters more than speed. */
const MAX_QUICK_KEYS = 32_000_000;

/** The layout with the fewest runs of probes that keeps a layer's error rate. */
function quickLayout({ layout, capacity, errorRate }: LayerPlan): Layout {
  if (capacity > MAX_QUICK_KEYS) return layout;
  for (let hashes = RUN_PROBES; hashes < layout.hashes; hashes += RUN_PROBES) {
    const roomy = layoutOfBlocks(Math.ceil(EXTRA_MEMORY * blockCount(layout)), hashes);
    if (predictErrorRate(roomy, capacity) <= errorRate) return roomy;
  }
  return layout;
}

export class Seen {
  readonly #options: { capacity: number; errorRate: number };
  readonly #layers: BloomFilter[] = [];
  #capacity = 0;
  /** How many more keys the last layer takes. */
  #room = 0;

  constructor(firstCapacity: number, errorRate: number) {
    // A batch goes into one layer.
    this.#options = { capacity: Math.max(firstCapacity, MAX_BATCH_KEYS), errorRate };
  }

  /** Answers 1 for each line that is new. */
  addBatch(lines: Lines): Uint8Array {
    if (this.#layers.length === 0 || this.#room < lines.starts.length) this.#grow();
    const answers = this.#addFrom(0, hashAll("dedupe", lines, HASHER).words);
    let added = 0;
    for (let i = 0; i < answers.length; i++) added += answers[i];
    this.#room -= added;
    return answers;
  }

  #grow(): void {
    const plan = planLayers(this.#options, this.#capacity + 1)[this.#layers.length];
    const layout = quickLayout(plan);
    // A layout at the limit has been rounded up past it, and will be again.
    const bits = Math.min(positionCount(layout), MAX_BITS);
    this.#layers.push(new BloomFilter({ bits, hashes: layout.hashes }));
    this.#capacity += plan.capacity;
    this.#room = plan.capacity;
  }

  /** Each layer hands the keys that it does not have to the next, and the last adds them. */
  #addFrom(layer: number, words: Int32Array): Uint8Array {
    const hashes = { words, hasher: HASHER };
    if (layer === this.#layers.length - 1) return this.#layers[layer].addBatch(hashes);
    const answers = this.#layers[layer].hasBatch(hashes);
    const later = this.#addFrom(layer + 1, keepAbsent(words, answers));
    for (let i = 0, next = 0; i < answers.length; i++) answers[i] = answers[i] ? 0 : later[next++];
    return answers;
  }
}

/** Closes up, in place, the hashes whose answer is 0. */
function keepAbsent(words: Int32Array, answers: Uint8Array): Int32Array {
  let kept = 0;
  for (let i = 0; i < answers.length; i++) {
    words[kept] = words[4 * i];
    words[kept + 1] = words[4 * i + 1];
    words[kept + 2] = words[4 * i + 2];
    words[kept + 3] = words[4 * i + 3];
    kept += 4 - 4 * answers[i];
  }
  return words.subarray(0, kept);
}
