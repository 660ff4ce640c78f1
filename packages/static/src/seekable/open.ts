// What `openFilter` does for both a URL and a path: it hashes keys, and follows a replaced file.

import type { Key } from "@maybeset/core";
import { rangeError, WHOLE_ROWS_TAG } from "@maybeset/core/internal";
import { gathering } from "./gather.js";
import { readSeekableHeader, type SeekableHeader } from "./header.js";
import { limitReads, type ReadInto } from "./reads.js";
import { type Search, searchOf } from "./search.js";

/**
 * A static filter that is searched without being loaded. A lookup rejects if the data fails its
 * checksum.
 */
export interface SeekableFilter<Keys> {
  /** False means certainly absent. True means present, or a false positive. */
  has(key: Key): Promise<boolean>;
  /** The answers of `has` for each key, as 1 and 0. */
  hasBatch(keys: Keys): Promise<Uint8Array>;
  /** Lets the lookups that are under way finish, and refuses any later ones. */
  close(): Promise<void>;
}

/** Gives four words for each key. */
type HashKeys<Keys> = (keys: Keys | readonly Key[]) => Int32Array;

/**
 * `hashingFor` throws if it cannot hash keys as the header says. `checkCurrent` runs beside each
 * search, and throws `FormatError` if `readInto` may have been reading a file that was replaced.
 */
export async function openSeekable<Keys>(
  readInto: ReadInto,
  maxReads: number,
  hashingFor: (header: SeekableHeader) => HashKeys<Keys>,
  checkCurrent?: () => Promise<void>,
): Promise<SeekableFilter<Keys>> {
  const read = limitReads(readInto, maxReads);
  // These three variables describe the header that was read last. `hashing` is a string that is
  // equal for two headers if they give every key the same hash.
  let hashing: string;
  let hashKeys: HashKeys<Keys>;
  let search: Search;
  let reopening: Promise<void> | undefined;
  let isClosed = false;

  async function open(): Promise<void> {
    const header = await readSeekableHeader(read);
    const searchFile = searchOf(header, read, maxReads);
    hashKeys = hashingFor(header);
    hashing = `${[header.seed, header.steps, !header.parameters[WHOLE_ROWS_TAG]]}`;
    search = gathering(async (hashes) => {
      const both = [searchFile(hashes), checkCurrent?.()] as const;
      // A retry must not start before `checkCurrent` has switched to the new file.
      await Promise.allSettled(both);
      return (await Promise.all(both))[0];
    });
  }

  async function hasBatch(keys: Keys | readonly Key[]): Promise<Uint8Array> {
    if (isClosed) {
      throw Object.assign(new Error("the filter is closed"), { code: "MAYBESET_CLOSED" });
    }
    const hashes = hashKeys(keys);
    const hashedBy = hashing;
    try {
      return await search(hashes);
    } catch (error) {
      if (Object(error).code !== "MAYBESET_FORMAT") throw error;
    }
    // The file is damaged, or was replaced. A second try with a new header tells which.
    reopening ??= open().finally(() => (reopening = undefined));
    await reopening;
    if (hashing === hashedBy) return search(hashes);
    // The keys cannot be hashed again, because the caller may have reused their array by now.
    throw rangeError(
      "the filter was replaced by one that hashes keys differently",
      "MAYBESET_MISMATCH",
    );
  }

  await open();
  return {
    has: async (key) => (await hasBatch([key]))[0] === 1,
    hasBatch,
    async close() {
      isClosed = true;
    },
  };
}
