// The usual variant loads sooner along with this file than on demand.
import "@maybeset/standard";
import { createHasher, type HashedKeys, hasherOf } from "@maybeset/core/internal";
import {
  type AnyFilter,
  type AnyKind,
  type AnyMutableFilter,
  type KindOf,
  type KindOptions,
  loadKind,
  type Variant,
} from "@maybeset/variants";
import { checkOutput, load, save } from "../filters/file.js";
import { fill, tooFull } from "../filters/fullness.js";
import { hashingOf } from "../filters/hasher.js";
import { KeyCounter } from "../hashes/key-counter.js";
import { spool, spoolParts } from "../hashes/spool.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import { DEFAULT_ERROR_RATE, type InputOptions, type SizeOptions } from "../options.js";
import { reportWritten } from "../output/figures.js";
import { refuseOverlap } from "../output/overlap.js";
import { formatCount, type Progress, withProgress } from "../output/progress.js";

interface BuildOptions extends InputOptions, SizeOptions {
  readonly output: string;
  readonly variant: Variant;
  readonly seed?: number;
  readonly window?: number;
  readonly like?: string;
}

async function emptyLike(path: string, options: BuildOptions): Promise<AnyFilter> {
  const filter = await load(path, options, "merge");
  (filter as AnyMutableFilter).clear();
  return filter;
}

function checkWindow({ name, can }: AnyKind, window: number | undefined): void {
  if (can.expire === (window !== undefined)) return;
  throw new Error(
    can.expire
      ? `a ${name} filter needs --window, such as --window 24h`
      : `a ${name} filter cannot forget keys: leave out --window or --variant`,
  );
}

/** Whether it grows, but never past a capacity that it is given. */
const hasCeiling = (kind: AnyKind, settings: KindOptions): boolean =>
  kind.can.grow && !kind.plan({ ...settings, capacity: 1 }, 2).fits;

const KEYS_BETWEEN_CHECKS = 2 ** 24;

/** Refuses keys that no filter of this kind can hold, while the rest of them are still unread. */
function checkFits(kind: AnyKind, settings: KindOptions, aboutKeys: number): void {
  const keys = Math.floor(0.95 * aboutKeys);
  if (kind.plan(settings, keys).fits) return;
  throw new Error(
    `the input has over ${formatCount(keys)} keys, too many for a ${kind.name} filter at an error rate of ` +
      `${settings.errorRate}: raise --error-rate, or split the input (maybeset plan shows what fits)`,
  );
}

/** A kind that is built once, from all its keys. */
type Solving = AnyKind & Pick<KindOf["static"], "fromParts">;

const buildsFromParts = (kind: AnyKind): kind is Solving => "fromParts" in kind;

async function solved(
  kind: Solving,
  settings: KindOptions,
  input: AsyncIterable<HashedKeys>,
  progress: Progress,
): Promise<AnyFilter> {
  const spooled = await spoolParts(input, 256);
  let pass = 0;
  try {
    return kind.fromParts(() => spooled.pages(progress, `building, pass ${++pass} of 2`), settings);
  } finally {
    spooled.close();
  }
}

export default function build(files: string[], options: BuildOptions): Promise<void> {
  const { output, like, capacity, errorRate = DEFAULT_ERROR_RATE, seed = 0 } = options;
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    refuseOverlap(output, [like, ...sources]);
    await checkOutput(output);
    const model = like === undefined ? undefined : await emptyLike(like, options);
    const kind = await loadKind(model?.variant ?? options.variant);
    checkWindow(kind, options.window);
    const settings = { errorRate, seed, capacity, windowMs: options.window, ...hashingOf(options) };
    const hasher = model ? hasherOf(model) : createHasher(settings);
    const counter = new KeyCounter();
    async function* input(): AsyncGenerator<HashedKeys> {
      for await (const hashes of readHashes(sources, options, hasher, progress)) {
        const stretch = Math.floor(counter.total / KEYS_BETWEEN_CHECKS);
        counter.add(hashes.words);
        if (
          !model &&
          capacity === undefined &&
          counter.total >= (stretch + 1) * KEYS_BETWEEN_CHECKS
        ) {
          checkFits(kind, settings, counter.enough);
        }
        yield hashes;
      }
      if (counter.total > 0 || model || capacity !== undefined || kind.can.grow) return;
      throw new Error(
        `${output}: not written, since the input has no keys (for an empty filter, pass --capacity)`,
      );
    }
    const filled = async (
      filter: AnyFilter,
      hashes: AsyncIterable<HashedKeys>,
    ): Promise<AnyFilter> => {
      const refusal = (): Error => tooFull(output, filter, counter.enough, "build it");
      await fill(filter as AnyMutableFilter, hashes, refusal);
      return filter;
    };

    let filter: AnyFilter;
    if (buildsFromParts(kind)) {
      filter = await solved(kind, settings, input(), progress);
    } else if (model || capacity !== undefined || hasCeiling(kind, settings)) {
      filter = await filled(model ?? kind.create(settings), input());
    } else {
      const hashes = await spool(input(), hasher, progress);
      filter = await filled(kind.create({ ...settings, capacity: counter.enough || 1 }), hashes);
    }
    await save(output, filter, progress);
    await reportWritten(output, filter, { lines: progress.lines }, options, progress);
    if (options.json || model || filter.byteLength <= progress.bytes || counter.total === 0) return;
    await progress.remark(async () => {
      const { oversizeAdvice } = await import("../output/oversize.js");
      return oversizeAdvice(filter, kind, settings, progress.bytes);
    });
  });
}
