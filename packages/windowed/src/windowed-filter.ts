import type {
  Batch,
  Chunks,
  Filter,
  FilterJSON,
  Key,
  Normalization,
  ReadonlyFilter,
} from "@maybeset/core";
import {
  bytesOfJSON,
  CONTENTS,
  checkContents,
  contentsOf,
  hashKey,
  loadBytes,
  loadChunks,
  mismatch,
  runAddAll,
  runBatch,
  saveBytes,
  saveChunks,
  saveJSON,
} from "@maybeset/core/internal";
import { computeFingerprint, errorRateAt, estimateKeys } from "@maybeset/cuckoo/internal";
import { tick } from "./clock.js";
import { sameKeys, unionOf, windowDifference } from "./combine.js";
import {
  checkWindowSpec,
  sliceOf,
  type WindowedLoadOptions,
  type WindowedOptions,
} from "./options.js";
import { addIfAbsentRound, addRound, hasRound } from "./rounds.js";
import { loadedWindow, STORED, saveWindow } from "./saving.js";
import {
  addFingerprint,
  clearWindow,
  copyWindow,
  hasFingerprint,
  isFull,
  Window,
} from "./window.js";

/** Reads the clock, hashes a key, and writes its fingerprint to index 0 of `fingerprints`. */
function fingerprintKey(window: Window, key: Key): Window {
  hashKey(key, tick(window).hasher, 0);
  computeFingerprint(window.shape, 0);
  return window;
}

const addKey = (window: Window, key: Key): boolean =>
  addFingerprint(fingerprintKey(window, key), 0, true);

/**
 * A filter that forgets. A key is present for at least `windowMs` after its last `add`, and gone by
 * 1.125 times that, false positives aside. It needs no size and no timer.
 */
export class WindowedFilter implements Filter {
  readonly #window: Window;

  /** @internal */
  constructor(window: Window);
  constructor(options: WindowedOptions);
  constructor(options: WindowedOptions | Window) {
    this.#window = options instanceof Window ? options : new Window(checkWindowSpec(options));
  }

  /**
   * Loads a copy of what `toBytes` gave. Its keys keep their original expiry times. Throws
   * `FormatError` for anything else.
   */
  static fromBytes(
    bytes: Uint8Array | ArrayBuffer,
    options: WindowedLoadOptions = {},
  ): WindowedFilter {
    return new WindowedFilter(loadedWindow(loadBytes(STORED, bytes, options), options));
  }

  /** Loads from an iterable or a stream, with no second copy in memory. */
  static async fromChunks(
    chunks: Chunks,
    options: WindowedLoadOptions = {},
  ): Promise<WindowedFilter> {
    return new WindowedFilter(loadedWindow(await loadChunks(STORED, chunks, options), options));
  }

  /** Loads what `toJSON` gave, or its JSON text. */
  static fromJSON(json: FilterJSON | string, options: WindowedLoadOptions = {}): WindowedFilter {
    return WindowedFilter.fromBytes(bytesOfJSON(json), options);
  }

  get variant(): "windowed" {
    return "windowed";
  }

  get windowMs(): number {
    return this.#window.windowMs;
  }

  /** The ceiling on distinct keys within one window. */
  get capacity(): number {
    return this.#window.capacity;
  }

  get errorRate(): number {
    return this.#window.errorRate;
  }

  get seed(): number {
    return this.#window.hasher.seed;
  }

  get normalize(): readonly Normalization[] {
    return this.#window.hasher.normalize;
  }

  get byteLength(): number {
    return tick(this.#window).table.byteLength;
  }

  /** Adds the key, or renews it. True means that it was certainly not present. */
  add(key: Key): boolean {
    return addKey(this.#window, key);
  }

  /** As `add`, but it never renews: for any one key, it is true at most once a window. */
  addIfAbsent(key: Key): boolean {
    return addFingerprint(fingerprintKey(this.#window, key), 0, false);
  }

  has(key: Key): boolean {
    const window = fingerprintKey(this.#window, key);
    return hasFingerprint(window, 0, window.slice);
  }

  addAll(keys: Iterable<Key> | Batch): number {
    const window = tick(this.#window);
    return runAddAll(keys, window.hasher, window, addRound, addKey);
  }

  addBatch(batch: Batch): Uint8Array {
    const window = tick(this.#window);
    return runBatch("addBatch", batch, window.hasher, window, addRound);
  }

  addIfAbsentBatch(batch: Batch): Uint8Array {
    const window = tick(this.#window);
    return runBatch("addIfAbsentBatch", batch, window.hasher, window, addIfAbsentRound);
  }

  hasBatch(batch: Batch): Uint8Array {
    const window = tick(this.#window);
    return runBatch("hasBatch", batch, window.hasher, { window, slice: window.slice }, hasRound);
  }

  /**
   * What `hasBatch` would answer if the clock showed `timeMs`. It neither reads the clock nor moves
   * the filter's time on, so a replay can carry on from where it was.
   */
  peekBatch(batch: Batch, timeMs: number): Uint8Array {
    const window = this.#window;
    const slice = Math.max(sliceOf("timeMs must be", timeMs, window.windowMs), window.slice);
    return runBatch("hasBatch", batch, window.hasher, { window, slice }, hasRound);
  }

  /** About how many keys are present now. */
  estimatedKeyCount(): number {
    return estimateKeys(this.#window.shape, tick(this.#window).present);
  }

  estimatedErrorRate(): number {
    return errorRateAt(this.#window.shape, tick(this.#window).present);
  }

  /** True while it refuses new keys, because `capacity` keys came within one window. */
  isFull(): boolean {
    return isFull(tick(this.#window));
  }

  /**
   * A new filter on this one's clock, with the keys of both. A key that both have leaves at the later
   * of its two times. Throws `FilterFullError` past the ceiling.
   */
  union(other: WindowedFilter): WindowedFilter {
    const theirs = checkContents<Window>("union", other, "windowed");
    const difference = windowDifference(this.#window, theirs);
    if (difference) throw mismatch("union", difference);
    // This call makes the other filter read its clock, even if it is from another copy of the package.
    other.estimatedKeyCount();
    return new WindowedFilter(unionOf(tick(this.#window), theirs));
  }

  /** Empties it, gives its memory back, and starts again from the clock's time. */
  clear(): void {
    clearWindow(this.#window);
    tick(this.#window);
  }

  /** A copy on the same clock. */
  clone(): WindowedFilter {
    return new WindowedFilter(copyWindow(this.#window));
  }

  /** True if both have the same options, and the same keys now, which will leave at the same times. */
  equals(other: ReadonlyFilter): boolean {
    const mine = this.#window;
    const theirs = contentsOf<Window>(other, "windowed");
    if (!theirs || windowDifference(mine, theirs)) return false;
    // This call makes the other filter read its clock, even if it is from another copy of the package.
    other.estimatedKeyCount();
    return sameKeys(tick(mine), theirs);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return saveBytes(saveWindow(this.#window));
  }

  toChunks(): IterableIterator<Uint8Array<ArrayBuffer>> {
    return saveChunks(saveWindow(this.#window));
  }

  toJSON(): FilterJSON {
    return saveJSON(saveWindow(this.#window));
  }

  /** @internal */
  get [CONTENTS](): Window {
    return this.#window;
  }
}
