import type { Entry } from "./entry.js";
import type { EntryId, VersionVector } from "./version-vector.js";

/** One or two segments are kept, so the entries take between this much memory and twice as much. */
const SEGMENT_BYTES = 4 * 2 ** 20;
/** About what an entry takes in memory besides its bytes. */
const ENTRY_OVERHEAD = 256;

export interface TimedEntry {
  readonly entry: Entry;
  readonly time: number;
}

interface Segment {
  readonly before: EntryId[];
  readonly entries: TimedEntry[];
  bytes: number;
}

/** The latest entries that a copy has applied, which it can put back if Redis loses them. */
export class RecentEntries {
  /** True once older entries have been let go of. */
  isTruncated = false;
  #segments: Segment[] = [];

  constructor(version: VersionVector) {
    this.startSegment(version);
  }

  /** Each writer's last entry before the first that is kept. */
  get before(): EntryId[] {
    return this.#segments[0].before;
  }

  get isSegmentFull(): boolean {
    return this.#segments[this.#segments.length - 1].bytes > SEGMENT_BYTES;
  }

  all(): TimedEntry[] {
    return this.#segments.flatMap(({ entries }) => entries);
  }

  push(entry: Entry, time: number): void {
    const segment = this.#segments[this.#segments.length - 1];
    segment.entries.push({ entry, time });
    segment.bytes += entry.bytes.length + ENTRY_OVERHEAD;
  }

  startSegment(version: VersionVector): void {
    this.isTruncated ||= this.#segments.length > 1;
    const segment = { before: version.save().writers, entries: [], bytes: 0 };
    this.#segments = [...this.#segments.slice(-1), segment];
  }

  /** Takes the place of what this holds, with lists of its own. */
  copyFrom(other: RecentEntries): void {
    this.isTruncated = other.isTruncated;
    this.#segments = other.#segments.map((each) => ({ ...each, entries: [...each.entries] }));
  }
}
