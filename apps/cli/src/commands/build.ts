// The usual variant loads sooner along with this file than on demand.
import "@maybeset/standard";
import { createHasher, type HashedKeys, hasherOf } from "@maybeset/core/internal";
import { type AnyFilter, loadKind, type Variant } from "@maybeset/variants";
import { reportWritten } from "../figures.js";
import { checkOutput, load, save } from "../filter-file.js";
import { fill, tooFull } from "../fullness.js";
import { hashLines } from "../hashes/hash-lines.js";
import { KeyCounter } from "../hashes/key-counter.js";
import { spool } from "../hashes/spool.js";
import { readLines } from "../input/lines.js";
import { sourcesOf } from "../input/sources.js";
import { DEFAULT_ERROR_RATE, type InputOptions, type SizeOptions } from "../options.js";
import { refuseOverlap } from "../output.js";
import { withProgress } from "../progress.js";

interface BuildOptions extends InputOptions, SizeOptions {
  readonly output: string;
  readonly variant: Variant;
  readonly seed?: number;
  readonly like?: string;
}

async function emptyLike(path: string): Promise<AnyFilter> {
  const filter = await load(path);
  if (filter.variant === "scalable") {
    throw new Error(`${path}: --like is for merging, and scalable filters cannot be merged`);
  }
  filter.clear();
  return filter;
}

export default function build(files: string[], options: BuildOptions): Promise<void> {
  const { output, like, capacity, errorRate = DEFAULT_ERROR_RATE, seed = 0 } = options;
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(output, [like, ...sources]);
    await checkOutput(output);
    const create = async (capacity: number): Promise<AnyFilter> =>
      (await loadKind(options.variant)).create({ capacity, errorRate, seed });

    let filter: AnyFilter | undefined;
    if (like !== undefined) filter = await emptyLike(like);
    else if (capacity !== undefined) filter = await create(capacity);
    const hasher = filter ? hasherOf(filter) : createHasher({ seed });
    const counter = new KeyCounter();
    let hashes: AsyncIterable<HashedKeys> = hashLines(
      readLines(sources, options, progress),
      hasher,
      counter,
    );
    if (filter === undefined) {
      hashes = await spool(hashes, hasher, progress);
      filter = await create(Math.max(counter.enough, 1));
    }
    await fill(filter, hashes, () => tooFull(output, filter, counter.enough, "build it"));
    await save(output, filter, progress);
    await reportWritten(output, filter, { lines: progress.lines }, options, progress);
  });
}
