// `add`, `delete` and `info`, on a filter in Redis.

import type { ReplicatedFilter } from "@maybeset/redis";
import { type AnyFilter, loadKind } from "@maybeset/variants";
import { spool } from "../hashes/spool.js";
import type { InputOptions } from "../input/options.js";
import { readHashes } from "../input/read.js";
import { sourcesOf } from "../input/sources.js";
import type { KeyOptions } from "../options.js";
import { reportWritten } from "../output/figures.js";
import { withProgress } from "../progress.js";
import { withFilter } from "./open.js";

const CHANGES = {
  add: { call: "addBatch", counted: "added" },
  delete: { call: "deleteBatch", counted: "deleted" },
} as const;

const download = (filter: ReplicatedFilter): Promise<AnyFilter> =>
  filter.download() as Promise<AnyFilter>;

export function changeInRedis(
  change: keyof typeof CHANGES,
  address: string,
  files: string[],
  options: InputOptions,
): Promise<void> {
  const { call, counted } = CHANGES[change];
  return withProgress(async (progress) => {
    const sources = sourcesOf(files);
    await withFilter(address, options, change === "add", async (filter, shown) => {
      const { hasher, variant } = filter;
      if (!(await loadKind(variant)).can[change]) {
        throw new Error(`${shown}: ${variant} filters cannot ${change}`);
      }
      // All is read first, so that bad input changes nothing.
      const input = readHashes(sources, options, hasher, progress);
      let count = 0;
      for await (const hashes of await spool(input, hasher, progress)) {
        const answers = await filter[call](hashes);
        for (let i = 0; i < answers.length; i++) count += answers[i];
      }
      const counts = { lines: progress.lines, [counted]: count };
      await reportWritten(shown, await download(filter), counts, options, progress);
    });
  });
}

export const loadFromRedis = (address: string, options: KeyOptions): Promise<AnyFilter> =>
  withFilter(address, options, false, download);
