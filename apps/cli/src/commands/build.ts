// The usual variant loads sooner along with this file than on demand.
import "@maybeset/standard";
import { createHasher, hasherOf } from "@maybeset/core/internal";
import {
  type AnyFilter,
  type AnyKind,
  type AnyMutableFilter,
  loadKind,
  type Variant,
} from "@maybeset/variants";
import { buildFilter } from "../filters/building.js";
import { checkOutput, load, save } from "../filters/file.js";
import { hashingOf } from "../filters/hasher.js";
import { type InputOptions, withSource } from "../input/options.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { DEFAULT_ERROR_RATE, type SizeOptions } from "../options.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlaps } from "../output/overlap.js";
import { progress } from "../progress.js";

interface BuildOptions extends InputOptions, SizeOptions {
  readonly output: string;
  readonly variant: Variant;
  readonly seed?: number;
  readonly window?: number;
  readonly seekable?: boolean;
  readonly like?: string;
}

async function emptyLike(path: string, options: BuildOptions): Promise<AnyFilter> {
  const filter = await load(path, options);
  if (!(await loadKind(filter.variant)).can.merge) {
    throw new Error(
      `${path}: --like is for merging, and ${filter.variant} filters cannot be merged`,
    );
  }
  (filter as AnyMutableFilter).clear();
  return filter;
}

function checkVariant({ name, can }: AnyKind, { window, capacity, seekable }: BuildOptions): void {
  if (can.add && seekable) {
    throw new Error(`a ${name} filter cannot be --seekable: use --variant static`);
  }
  if (!can.add && capacity !== undefined) {
    throw new Error(`a ${name} filter holds exactly its input: leave out --capacity`);
  }
  if (can.expire === (window !== undefined)) return;
  throw new Error(
    can.expire
      ? `a ${name} filter needs --window, such as --window 24h`
      : `a ${name} filter cannot forget keys: leave out --window or --variant`,
  );
}

export default async function build(files: string[], options: BuildOptions): Promise<void> {
  const {
    window: windowMs,
    output,
    like,
    capacity,
    errorRate = DEFAULT_ERROR_RATE,
    seed = 0,
    seekable,
  } = options;
  const sources = sourcesOf(files);
  await refuseOverlaps([output], [like, ...sources]);
  await checkOutput(output);
  const model = like === undefined ? undefined : await emptyLike(like, options);
  const kind = await loadKind(model?.variant ?? options.variant);
  checkVariant(kind, options);
  const hashing = hashingOf(withSource(options, sources));
  const settings = { errorRate, seed, capacity, seekable, windowMs, ...hashing };
  const hasher = model ? hasherOf(model) : createHasher(settings);
  const input = readHashes(sources, options, hasher);
  const filter = await buildFilter({ name: output, kind, settings, hasher, model }, input);
  await save(output, filter);
  await reportWritten(output, filter, { lines: progress.lines }, options);
  const isOversize = !model && progress.lines > 0 && filter.byteLength > progress.bytes;
  if (!isOversize || options.json || !progress.isWatched) return;
  const { oversizeAdvice } = await import("../output/oversize.js");
  console.error(await oversizeAdvice(filter, kind, settings, progress.bytes));
}
