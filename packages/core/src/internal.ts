// What maybeset's other packages need from core, and nothing more. Anything here may change in any
// release.

export { type Abilities, type FilterThatCan, filterCan } from "./abilities.js";
export { countOf, type HashedKeys, isBatch } from "./batch/batch.js";
export {
  checkBatch,
  hashAll,
  type Round,
  runAddAll,
  runBatch,
  throwWithAnswers,
} from "./batch/drivers.js";
export { hashPacked } from "./batch/hash-round.js";
export {
  countSetCells,
  estimateErrorRate,
  estimateKeyCount,
  nonZeroCounters,
} from "./bloom/estimates.js";
export { cellLimit, cellsLeft, fullError, setCellLimit } from "./bloom/fullness.js";
export {
  BIT,
  BLOCK_BITS,
  COUNTER,
  exceedsLimit,
  isLayout,
  type Layout,
  MAX_REGION_BLOCKS,
  maxBlocks,
  positionCount,
  RUN_PROBES,
  runCount,
  sameLayout,
  wordCount,
} from "./bloom/layout.js";
export { mapping, regionOf, writeRegionPositions } from "./bloom/positions.js";
export { prefetch, runsToPrefetch } from "./bloom/prefetch.js";
export { setBits, testBits, testBitsOfAny } from "./bloom/probe-bits.js";
export { keysAtFill, predictErrorRate } from "./bloom/rate.js";
export { loadedSpec, saveTable, TABLE_TAGS } from "./bloom/saving.js";
export { capacityWithin, sizeLayout } from "./bloom/sizing.js";
export { checkSamePositions, checkSpec, planTable, type Spec } from "./bloom/spec.js";
export { clearTable, sameTables, Table, type TableContents, tableOf } from "./bloom/table.js";
export { CONTENTS, checkContents, contentsOf, hasherOf } from "./contents.js";
export { describe, FilterFullError, FormatError, rangeError, typeError } from "./errors.js";
export { LAYOUTS_TAG, layoutValues } from "./format/bloom-header.js";
export { Checksum, PIECE_BYTES, piecesOf } from "./format/checksum.js";
export {
  cutShort,
  damaged,
  needsNewerVersion,
  type Parameters,
  PREFIX_BYTES,
  readEnvelope,
  readPrefix,
  TRAILER_BYTES,
} from "./format/envelope.js";
export type { Description } from "./format/header.js";
export { bytesOfJSON, saveJSON } from "./format/json.js";
export { type Loaded, type LoadOptions, loadBytes, loadChunks } from "./format/load.js";
export {
  checkNoSecret,
  type FilterReader,
  type ReadableKind,
  readAs,
  readerHash,
  type SavedFilter,
} from "./format/reader.js";
export { type LazySection, type SaveData, saveBytes, saveChunks } from "./format/save.js";
export { readSource } from "./format/source.js";
export {
  CAPACITY_AND_RATE as CAPACITY_AND_RATE_TAG,
  checkTags,
  readHashing,
  SECTIONS as SECTIONS_TAG,
  type StoredHashing,
  type StoredKind,
  WHOLE_ROWS as WHOLE_ROWS_TAG,
} from "./format/tags.js";
export { hashKey } from "./hash/hash.js";
export {
  checkSameHasher,
  createHasher,
  HASHER_OPTIONS,
  type Hasher,
  type HasherOptions,
  hasherDifference,
  mismatch,
  namesOfSteps,
  openHasher,
  type StoredHasher,
  stepsOf,
} from "./hash/hasher.js";
export { hashBytes, hashWords, ROUND_KEYS } from "./hash/murmur.js";
export { makeOneWay } from "./hash/one-way.js";
export { checkKey, isBytes } from "./keys/key.js";
export { normalizeBytes } from "./keys/normalize.js";
export { areSourceNames } from "./keys/source.js";
export { encoder, textOf } from "./keys/text.js";
export {
  type BuiltOnceKind,
  filled,
  type HashParts,
  isBuiltOnce,
  type Kind,
  type KindOptions,
  type Plan,
  pickOptions,
  sizedFor,
} from "./kind.js";
export { MAX_BITS, MAX_HASHES } from "./limits.js";
export {
  badOption,
  checkCapacity,
  checkErrorRate,
  checkFlag,
  checkOptions,
  checkSeed,
  checkWhenFull,
  checkWhole,
  isErrorRate,
  isWholeIn,
} from "./options.js";
export { checkAsCreated } from "./stored-options.js";
export { allocateWords, andWords, copyWords, orWords, popCount, sameWords } from "./words.js";
