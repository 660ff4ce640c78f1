// Searching a seekable static filter on disk, without loading it.

import { type Batch, FormatError } from "@maybeset/core";
import {
  checkOptions,
  hashAll,
  namesOfSteps,
  openHasher,
  readSource,
} from "@maybeset/core/internal";
import type { SeekableFilter } from "@maybeset/static/internal";
import { CurrentFile } from "./current-file.js";

export interface OpenFilterOptions {
  /** The secret that the filter was made with, if any. */
  secret?: Uint8Array | undefined;
}

export type OpenedFilter = SeekableFilter<Batch>;

/**
 * The most reads in progress at once. Node has four I/O threads, and a longer queue keeps them from
 * sleeping.
 */
const MAX_READS = 64;

/** Opens a static filter that was built with `seekable: true`. Each lookup reads a few kilobytes. */
export async function openFilter(
  path: string | URL,
  options: OpenFilterOptions = {},
): Promise<OpenedFilter> {
  const { secret } = checkOptions(options, ["secret"]);
  const { openSeekable } = await import("@maybeset/static/internal");
  const file = await CurrentFile.open(path);
  const filter = await openSeekable<Batch>(
    (target, position, length) => file.read(target, position, length),
    MAX_READS,
    (header) => {
      const normalize = namesOfSteps(header.steps);
      const source = readSource(header.parameters);
      const hasher = openHasher({ ...header, normalize, source }, secret);
      return (keys) => hashAll("hasBatch", keys, hasher).words;
    },
    () => file.checkCurrent(),
  ).catch(async (error) => {
    await file.close();
    throw withPath(path, error);
  });

  const lookups = new Set<Promise<unknown>>();
  async function tracked<Answer>(lookup: Promise<Answer>): Promise<Answer> {
    lookups.add(lookup);
    try {
      return await lookup;
    } catch (error) {
      throw withPath(path, error);
    } finally {
      lookups.delete(lookup);
    }
  }
  let closing: Promise<void> | undefined;
  return {
    has: (key) => tracked(filter.has(key)),
    hasBatch: (keys) => tracked(filter.hasBatch(keys)),
    close() {
      closing ??= Promise.allSettled([filter.close(), ...lookups]).then(() => file.close());
      return closing;
    },
  };
}

function withPath(path: string | URL, error: unknown): unknown {
  const { code, reason, message } = error as FormatError;
  return code === "MAYBESET_FORMAT" ? new FormatError(reason, `${path}: ${message}`) : error;
}
