import { isInRedis } from "../address.js";
import { sourcesOf } from "../input/sources.js";
import { refuseOverlaps } from "../output/overlap.js";
import type { PrintOptions } from "../output/printer.js";
import { withFileStore } from "../run/file-store.js";
import { printRecords } from "../run/loop.js";
import { reportPrinted } from "../run/report.js";
import type { Store } from "../run/store.js";

interface CheckOptions extends PrintOptions {
  readonly absent?: boolean;
}

/** As for `grep`. */
const NONE_PRINTED = 1;

export default async function check(
  path: string,
  files: string[],
  options: CheckOptions,
): Promise<void> {
  const { absent = false, output = "-" } = options;
  const sources = sourcesOf(files);
  await refuseOverlaps([output], [path, options.secretFile, ...sources]);

  async function run(store: Store): Promise<void> {
    const job = { sources, options, store, wanted: absent ? 0 : 1, printsKeyless: absent };
    const { printed } = await printRecords(job);
    await reportPrinted({ printed }, options);
    if (printed === 0) process.exitCode = NONE_PRINTED;
  }

  if (!isInRedis(path)) return withFileStore(path, options, run);
  const { withFilter } = await import("../redis/open.js");
  // Each batch is looked up in the filter as it is then.
  return withFilter(path, options, false, (filter) =>
    run({
      hasher: filter.hasher,
      answer: async ({ records, hashes }) => records.answers.set(await filter.hasBatch(hashes)),
    }),
  );
}
