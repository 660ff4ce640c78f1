import { type FileHandle, open } from "node:fs/promises";
import {
  type Header as AnyHeader,
  FormatError,
  type LoadOptions,
  MAX_HEADER_BYTES,
  readHeader,
} from "@maybeset/core";
import { checkOptions, cutShort } from "@maybeset/core/internal";
import { type ClassOf, type FilterOf, loadKind, type Variant, variantIn } from "@maybeset/variants";

export interface Header extends AnyHeader {
  readonly variant: Variant;
}

export interface LoadFilterOptions<V extends Variant = Variant> extends LoadOptions {
  /** Refuses any other variant, and narrows the result's type. Default: any variant. */
  variant?: V;
  /** The clock of a filter that forgets, in milliseconds. Default: `Date.now`. */
  now?: () => number;
}

/** The class of the variant that a header or a user names. */
export async function filterClass<V extends Variant>(variant: V): Promise<ClassOf[V]> {
  return (await loadKind(variant)).Filter as ClassOf[V];
}

const READ_BYTES = 2 ** 20;

/** Fills the buffer, unless the file ends first. It loops because a pipe returns short reads. */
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
    const stored = readHeader(head);
    const header = { ...stored, variant: variantIn(stored) };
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

export const LOAD_OPTIONS = ["variant", "maxBytes", "secret", "now"];

/** Like `loadFilter`, but `check` can refuse the file by its header before the rest is read. */
export async function loadChecked<V extends Variant = Variant>(
  path: string | URL,
  { variant, now, ...loading }: LoadFilterOptions<V>,
  check?: (header: Header) => Promise<void>,
): Promise<FilterOf[V]> {
  const wanted = variant === undefined ? undefined : await loadKind(variant);
  return withHeader(path, async (header, chunks) => {
    await check?.(header);
    const { Filter, can } = wanted ?? (await loadKind(header.variant));
    const options = can.expire ? { ...loading, now } : loading;
    return (await Filter.fromChunks(chunks, options)) as FilterOf[V];
  });
}

/** Loads a filter of any variant, with no second copy in memory. It needs no lock. */
export async function loadFilter<V extends Variant = Variant>(
  path: string | URL,
  options: LoadFilterOptions<V> = {},
): Promise<FilterOf[V]> {
  checkOptions(options, LOAD_OPTIONS);
  return loadChecked(path, options);
}
