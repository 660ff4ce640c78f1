// For @maybeset/files. Anything here may change in any release.

export { openSeekable, type SeekableFilter } from "./seekable/open.js";
export { SEEK_INDEX_TAG } from "./stored.js";
