import type { StoredKind } from "@maybeset/core/internal";

/** Only a seekable filter has this tag. Its first value is the number of shards in a page. */
export const SEEK_INDEX_TAG = 16;

export const STORED: StoredKind = { id: 4, name: "static", tags: [SEEK_INDEX_TAG] };
