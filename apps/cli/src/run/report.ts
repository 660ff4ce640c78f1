// The figures of `dedupe` and `check`. They go to standard error, since the records have the output.

import type { ReportOptions } from "../options.js";
import { formatCount, progress } from "../progress.js";
import type { SeenKeys } from "./store.js";

const RATE_READING_MS = 250;

/**
 * Starts to watch a store's error rate. The result gives the chance that any new key was taken for a
 * repeat, from the number that were not. The rate is taken to rise evenly, which is exact for a
 * cuckoo filter and too high for a Bloom filter. For a filter that forgets, the peak rate is used.
 */
export async function watchDropChance(store: SeenKeys): Promise<(keys: number) => Promise<number>> {
  let earlier = await store.errorRate();
  const readPeak = async (): Promise<void> => {
    earlier = Math.max(await store.errorRate(), earlier);
  };
  if (store.expires) setInterval(() => readPeak().catch(() => {}), RATE_READING_MS).unref();
  return async (keys) => {
    const last = await store.errorRate();
    const rate = store.expires ? Math.max(earlier, last) : (earlier + last) / 2;
    // Even a run that printed nothing may have had a new key, and dropped it.
    return -Math.expm1((-Math.max(keys, 1) * rate) / (1 - rate));
  };
}

function formatChance(chance: number): string {
  if (chance > 0.1) return `${Math.round(100 * chance)}%`;
  if (chance < 1e-12) return "under 1 in a trillion";
  return `about 1 in ${formatCount(Number((1 / chance).toPrecision(2)))}`;
}

export async function reportPrinted(
  figures: { readonly printed: number; readonly wrongDropChance?: number },
  { json }: ReportOptions,
): Promise<void> {
  const { lines, keyless, seconds } = progress;
  const { printed, wrongDropChance: chance } = figures;
  progress.clear();
  if (json) {
    return console.error(
      JSON.stringify({ lines, ...figures, keyless: keyless || undefined, seconds }),
    );
  }
  const risk =
    chance === undefined
      ? ""
      : `; the chance that any was dropped wrongly is ${formatChance(chance)}`;
  await progress.summarise(
    () => `${formatCount(printed)} of ${formatCount(lines)} lines printed${risk}`,
  );
}
