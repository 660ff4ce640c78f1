import { allocateWords, rangeError } from "@maybeset/core/internal";
import type { BuildOptions } from "../options.js";
import { CHECKSUM_WORDS, ribbonOf } from "../ribbon/ribbon.js";
import { blocksOf, shardOf } from "../ribbon/row.js";
import type { StaticContents } from "../saving.js";
import { writeChecksums } from "../seekable/write.js";
import { columnsAt, expectedWords, MAX_KEYS, MAX_WORDS, type Shape, shapeOf } from "../shape.js";
import { Solver } from "./solver.js";

/** Takes distinct hashes in rising order, and solves each shard as soon as it is whole. */
export class Builder {
  readonly #keys: number;
  readonly #options: BuildOptions;
  readonly #shape: Shape;
  readonly #solver = new Solver();
  /** What follows the blocks. */
  readonly #tail: Int32Array;
  #words: Int32Array = new Int32Array(0);
  #used = 0;
  #shard = 0;
  /** The hashes of the current shard, which may continue in the next `push`. */
  #waiting: Int32Array = new Int32Array(0);

  constructor(keys: number, options: BuildOptions) {
    this.#keys = keys;
    this.#options = options;
    this.#shape = shapeOf(keys, options.errorRate, options.seekable);
    const { shards } = this.#shape;
    this.#tail = new Int32Array(shards + 2);
    this.#tail.set([shards, keys], shards);
    this.#reserve(expectedWords(keys, this.#shape), 1.005);
  }

  push(hashes: Int32Array): void {
    const { shards } = this.#shape;
    let from = 0;
    for (let at = 0; at < hashes.length; at += 4) {
      while (shardOf(hashes[at], shards) > this.#shard) {
        this.#solveShard(joined(this.#waiting, hashes.subarray(from, at)));
        from = at;
      }
    }
    this.#waiting = joined(this.#waiting, hashes.subarray(from)).slice();
  }

  finish(): StaticContents {
    while (this.#shard < this.#shape.shards) this.#solveShard(this.#waiting);
    this.#words.set(this.#tail, this.#used);
    const words = this.#words.subarray(0, this.#used + this.#tail.length);
    const ribbon = ribbonOf(words, this.#shape.shardsPerPage);
    const { hasher, errorRate, seekable } = this.#options;
    const seekIndex = seekable ? writeChecksums(ribbon, hasher) : undefined;
    return { hasher, errorRate, ribbon, seekIndex };
  }

  #solveShard(hashes: Int32Array): void {
    const { shardsPerPage } = this.#shape;
    if (shardsPerPage && this.#shard % shardsPerPage === 0) this.#used += CHECKSUM_WORDS;
    const columns = columnsAt(this.#shape, this.#shard);
    const entry = this.#solver.solve(hashes, columns);
    const end = this.#used + blocksOf(entry) * columns;
    this.#reserve(end + this.#tail.length, 1.05);
    this.#solver.write(entry, this.#words, this.#used);
    this.#tail[this.#shard++] = entry;
    this.#used = end;
    this.#waiting = hashes.subarray(0, 0);
  }

  /** Makes room for a filter of this many words. If it has to allocate, it adds a margin. */
  #reserve(length: number, margin: number): void {
    if (length <= this.#words.length) return;
    if (length > MAX_WORDS || this.#keys > MAX_KEYS) {
      throw rangeError(
        `a static filter holds at most ${MAX_KEYS} keys in 4 GiB, got ${this.#keys} keys, which at ` +
          `errorRate ${this.#options.errorRate} need ${Math.ceil((100 * length) / 2 ** 28) / 100} GiB ` +
          "(raise errorRate, or split the keys among several filters)",
        "MAYBESET_TOO_LARGE",
      );
    }
    const larger = allocateWords(Math.min(Math.ceil(margin * length), MAX_WORDS));
    larger.set(this.#words);
    this.#words = larger;
  }
}

function joined(head: Int32Array, tail: Int32Array): Int32Array {
  if (head.length === 0) return tail;
  const both = allocateWords(head.length + tail.length);
  both.set(head);
  both.set(tail, head.length);
  return both;
}
