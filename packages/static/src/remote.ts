// Lookups in a seekable static filter on a static host, with little code: for a page or an edge function.

import type { IdArray, Key } from "@maybeset/core";
import {
  checkNoSecret,
  describe,
  hashWords,
  isBytes,
  readerHash,
  typeError,
} from "@maybeset/core/internal";
import type { SeekableHeader } from "./seekable/header.js";
import { type Fetch, rangeRequests } from "./seekable/http.js";
import { openSeekable, type SeekableFilter } from "./seekable/open.js";

export interface RemoteOptions {
  /** Makes the requests, perhaps with credentials or a timeout of its own. Default: `fetch`. */
  fetch?: Fetch | undefined;
}

/** As many connections as a browser opens to one host. */
const MAX_REQUESTS = 6;

type Keys = readonly Key[] | IdArray;

export type RemoteFilter = SeekableFilter<Keys>;

function hashingFor(header: SeekableHeader): (keys: Keys) => Int32Array {
  checkNoSecret(header, "files");
  return (keys) => {
    if (typeof keys !== "object" || isBytes(keys) || !Number.isInteger(keys?.length)) {
      throw typeError(`hasBatch needs an array of keys, got ${describe(keys)}`);
    }
    const hashes = new Int32Array(4 * keys.length);
    for (let at = 0; at < hashes.length; at += 4) {
      readerHash(keys[at / 4], header, header.parameters);
      for (let i = 0; i < 4; i++) hashes[at + i] = hashWords[i];
    }
    return hashes;
  };
}

/** Opens a filter that was built with `seekable: true`, to search it by HTTP range requests. */
export async function openFilter(
  url: string | URL,
  { fetch = globalThis.fetch, ...others }: RemoteOptions = {},
): Promise<RemoteFilter> {
  for (const name in others) throw typeError(`unknown option ${name}`);
  return openSeekable(rangeRequests(`${url}`, fetch), MAX_REQUESTS, hashingFor);
}
