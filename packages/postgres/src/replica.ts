import type { BloomFilter } from "@maybeset/standard";
import { FollowError } from "./errors.js";
import type { Spelling, TableKey } from "./keys/spelling.js";
import { MIN_LOG_ROOM } from "./sql/log.js";
import type { ColumnStore, Cursor } from "./store.js";

/** A catch-up holds its keys in memory, so the log of even the largest table has a limit. */
const MAX_LOG_ROOM = 2_000_000;

/** How many keys the log may take between two saves of a filter of this capacity. */
export const logRoomFor = (capacity: number): number =>
  Math.min(Math.max(Math.ceil(capacity / 10), MIN_LOG_ROOM), MAX_LOG_ROOM);

/** A filter of the column, and what is needed to save it. */
export interface Contents {
  readonly filter: BloomFilter;
  readonly secret: Buffer;
  readonly spelling: Spelling;
  /** Identifies the scan that the filter comes from. */
  readonly scan: string;
}

/** This process's copy of the filter, and its place in the log. */
export class Replica {
  readonly contents: Contents;
  readonly capacity: number;
  cursor: Cursor;
  /** About how many distinct keys the filter holds, deleted ones included. */
  keys: number;
  /** How many keys have come from the log, in all and since the latest save. */
  logged = 0;
  #loggedSinceSave = 0;
  /** Whether the saved filter comes from a later scan. */
  isSuperseded = false;

  constructor(contents: Contents, cursor: Cursor) {
    this.contents = contents;
    this.capacity = contents.filter.capacity as number;
    this.cursor = cursor;
    this.keys = contents.filter.estimatedKeyCount();
  }

  /** True a little early, so that the error rate still holds while the next scan runs. */
  get isOutgrown(): boolean {
    return this.keys > 0.9 * this.capacity;
  }

  get needsSaving(): boolean {
    return this.#loggedSinceSave >= logRoomFor(this.capacity) / 2;
  }

  has(key: TableKey): boolean {
    const form = this.contents.spelling.ofLookup(key);
    return form === undefined || this.contents.filter.has(form);
  }

  /** Adds every key that was committed before this call, or throws. Calls must not overlap. */
  async catchUp(store: ColumnStore): Promise<void> {
    const { cursor } = this;
    const { keys, progress } = await store.catchUp(cursor);
    const { problem, snapshot, revision, save, previousSave, scan } = progress;
    if (problem) throw new FollowError(problem);
    if (snapshot === undefined) return;
    if (revision !== cursor.revision) throw new FollowError("changed");
    if (cursor.save !== save && cursor.save !== previousSave) throw new FollowError("behind");

    const { filter, spelling } = this.contents;
    const added = filter.addAll(spelling.ofStored ? keys.map(spelling.ofStored) : keys);
    // A new key that is a false positive is not counted as added.
    this.keys += added / (1 - (filter.errorRate as number));
    this.logged += keys.length;
    this.#loggedSinceSave = keys.length + (save === cursor.save ? this.#loggedSinceSave : 0);
    this.isSuperseded = scan !== this.contents.scan;
    this.cursor = { run: cursor.run, revision, save, snapshot };
  }
}
