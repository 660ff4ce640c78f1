// For @maybeset/files. Anything here may change in any release.

export { openSeekable, type SeekableFilter } from "./seekable/open.js";
