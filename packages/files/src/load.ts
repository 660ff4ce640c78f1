import { type FileHandle, open } from "node:fs/promises";
import {
  FormatError,
  type Header,
  type LoadOptions,
  MAX_HEADER_BYTES,
  readHeader,
  type Variant,
} from "@maybeset/core";
import { checkOptions, cutShort, describe, typeError } from "@maybeset/core/internal";
import type { CountingBloomFilter } from "@maybeset/counting";
import type { ScalableBloomFilter } from "@maybeset/scalable";
import type { BloomFilter } from "@maybeset/standard";

export interface FilterOf {
  standard: BloomFilter;
  counting: CountingBloomFilter;
  scalable: ScalableBloomFilter;
}

export type AnyFilter = FilterOf[Variant];

export interface LoadFilterOptions<V extends Variant = Variant> extends LoadOptions {
  /** Refuses any other variant, and narrows the result's type. Default: any variant. */
  variant?: V;
}

/** Imported when needed, so that a short-lived program pays for one variant only. */
const CLASSES = {
  standard: async () => (await import("@maybeset/standard")).BloomFilter,
  counting: async () => (await import("@maybeset/counting")).CountingBloomFilter,
  scalable: async () => (await import("@maybeset/scalable")).ScalableBloomFilter,
};

type FilterClass = typeof BloomFilter | typeof CountingBloomFilter | typeof ScalableBloomFilter;

/** The class of the variant that a header or a user names. */
export function filterClass(variant: Variant): Promise<FilterClass> {
  if (Object.hasOwn(CLASSES, variant)) return CLASSES[variant]();
  throw typeError(`variant must be standard, counting or scalable, got ${describe(variant)}`);
}

const READ_BYTES = 2 ** 20;

/** Fills the buffer, unless the file ends first. A pipe gives a little at a time. */
async function fill(file: FileHandle, buffer: Uint8Array): Promise<Uint8Array> {
  let filled = 0;
  while (filled < buffer.length) {
    const { bytesRead } = await file.read(buffer, filled, buffer.length - filled, null);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return buffer.subarray(0, filled);
}

async function* chunksOf(file: FileHandle, head: Uint8Array): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(READ_BYTES);
  for (let chunk = head; chunk.length > 0; chunk = await fill(file, buffer)) yield chunk;
}

/** Opens a file, checks its header and size, and passes on what it has read. */
async function withHeader<Result>(
  path: string | URL,
  use: (header: Header, chunks: AsyncIterable<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    const head = await fill(file, new Uint8Array(MAX_HEADER_BYTES));
    const header = readHeader(head);
    const stats = await file.stat();
    if (stats.isFile() && stats.size < header.fileBytes) {
      throw cutShort(stats.size, header.fileBytes);
    }
    return await use(header, chunksOf(file, head));
  } catch (error) {
    throw error instanceof FormatError
      ? new FormatError(error.reason, `${path}: ${error.message}`)
      : error;
  } finally {
    await file.close();
  }
}

/** Describes a filter file without loading it. */
export function loadHeader(path: string | URL): Promise<Header> {
  return withHeader(path, async (header) => header);
}

/** Loads a filter of any variant, with no second copy in memory. It needs no lock. */
export async function loadFilter<V extends Variant = Variant>(
  path: string | URL,
  options: LoadFilterOptions<V> = {},
): Promise<FilterOf[V]> {
  checkOptions(options, ["variant", "maxBytes"]);
  const { variant, ...limits } = options;
  const Wanted = variant === undefined ? undefined : await filterClass(variant);
  return withHeader(path, async (header, chunks) => {
    const Filter = Wanted ?? (await filterClass(header.variant));
    return (await Filter.fromChunks(chunks, limits)) as FilterOf[V];
  });
}
