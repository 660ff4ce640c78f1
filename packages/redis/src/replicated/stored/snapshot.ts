import type { FormatError } from "@maybeset/core";
import { loadKind, VARIANTS, type Variant } from "@maybeset/variants";
import { LocalCopy } from "../copy/local-copy.js";
import type { Secret } from "../copy/local-filter.js";
import { cannotOpen } from "../errors.js";
import { releaseLock, type SnapshotLock } from "./lock.js";
import { COMMIT, CURRENT, KEEP_PART, MORE, READ_PART, TRIM } from "./scripts.js";
import type { SnapshotInfo, StoredFilter } from "./stored-filter.js";

/** Just under one of the sizes that Redis allocates. At that size it would take a quarter more. */
export const PART_BYTES = 2 ** 19 - 64;
const PARTS_AHEAD = 4;

// The log may be as large as the filter, so with the snapshot and its draft Redis holds three times
// the filter. These shares of that size are `kept` before the snapshot, for copies that are a little
// behind, and can follow it before a new snapshot is `due`, and before the log is `full`.
const LEAST_LOG_BYTES = 2 ** 20;
const SHARES = { kept: 0.15, due: 0.7, full: 0.85 };

/** Empties `chunks` as it goes. */
function* partsOf(chunks: Uint8Array[]): Generator<Buffer> {
  let part = Buffer.allocUnsafe(PART_BYTES);
  let used = 0;
  for (let chunk = chunks.shift(); chunk; chunk = chunks.shift()) {
    for (let at = 0; at < chunk.length; ) {
      const piece = chunk.subarray(at, at + PART_BYTES - used);
      part.set(piece, used);
      at += piece.length;
      used += piece.length;
      if (used < PART_BYTES) continue;
      yield part;
      part = Buffer.allocUnsafe(PART_BYTES);
      used = 0;
    }
  }
  if (used > 0) yield part.subarray(0, used);
}

/**
 * Makes the copy, as it is now, the snapshot, and releases the lock. `at` is its position in the log,
 * or the head of the log that it replaces. Gives its position, or nothing if it came too late.
 */
export async function writeSnapshot(
  store: StoredFilter,
  lock: SnapshotLock,
  copy: LocalCopy,
  at: string,
): Promise<string | undefined> {
  let position: string | undefined;
  try {
    const { chunks, state } = copy.save();
    const logBytes = Math.max(copy.filter.byteLength, LEAST_LOG_BYTES);
    const [kept, due, full] = Object.values(SHARES).map(
      (share) => `${Math.ceil(share * logBytes)}`,
    );
    let parts = 0;
    for (const part of partsOf(chunks)) {
      const field = `${lock.token}:${parts++}`;
      const [, isKept] = await Promise.all([
        store.setDraftField(field, part),
        store.run(KEEP_PART, [lock.token, `${lock.ms}`, field]),
      ]);
      if (Number(isKept) === 0) return undefined;
    }
    const snapshotFields = [at, `${parts}`, copy.kind.name, JSON.stringify(state)];
    const pointerFields = [due, full, `${store.droppedAt}`];
    const args = [lock.token, lock.purpose, ...snapshotFields, ...pointerFields];
    const [status, committed] = await store.ask(COMMIT, args);
    if (status !== CURRENT) return undefined;
    position = `${committed}`;
    while (lock.purpose === "snapshot" && (await store.ask(TRIM, [kept]))[0] === MORE);
    return position;
  } finally {
    if (position === undefined) await releaseLock(store, lock);
  }
}

/** The snapshot was replaced while it was being read. */
class Replaced extends Error {}

const DAMAGE = ["not-a-filter", "cut-short", "damaged", "other-variant"];

async function* readParts(
  store: StoredFilter,
  { maker, parts }: SnapshotInfo,
): AsyncGenerator<Buffer> {
  const asked: Promise<Buffer | null>[] = [];
  for (let next = 0; next < parts || asked.length > 0; ) {
    while (next < parts && asked.length < PARTS_AHEAD) {
      const part = store.run<Buffer | null>(READ_PART, [`${maker}:${next++}`]);
      // It may never be waited for.
      part.catch(() => {});
      asked.push(part);
    }
    const part = await asked.shift();
    if (!part) throw new Replaced();
    yield part;
  }
}

/** Nothing, if the snapshot was replaced while it was read. */
export async function readSnapshot(
  store: StoredFilter,
  info: SnapshotInfo,
  secret: Secret,
): Promise<LocalCopy | undefined> {
  const variant = info.variant as Variant;
  if (!VARIANTS.includes(variant)) throw store.connection.unavailable("newer-version");
  try {
    const kind = await loadKind(variant);
    const copy = await LocalCopy.load(kind, readParts(store, info), JSON.parse(info.state), secret);
    copy.position = info.at;
    copy.createdAt = Math.max(copy.createdAt, info.droppedAt + 1);
    return copy;
  } catch (error) {
    if (error instanceof Replaced) return undefined;
    const { code, reason } = error as FormatError;
    const isDamage =
      code === "MAYBESET_FORMAT" ? DAMAGE.includes(reason) : error instanceof SyntaxError;
    throw isDamage ? cannotOpen(store.connection, "damaged", error) : error;
  }
}
