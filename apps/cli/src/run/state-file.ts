// `dedupe --state FILE`: holds the state's lock, and saves it as the run goes and at its end.
//
// Keys go into the filter at once, and a save takes the old file's place only once the records of
// all its keys have been delivered. An interrupted run cannot wait for a stalled reader, so it deletes
// the keys of unwritten records first. If the filter cannot delete, those keys wait beside it.

import type { FilterThatCan, HashedKeys } from "@maybeset/core/internal";
import { type FilterFile, Saver } from "@maybeset/files/internal";
import { type AnyKind, type AnyMutableFilter, loadKind } from "@maybeset/variants";
import { aboutFile, messageOf } from "../failure.js";
import { checkOutput, load, whileLocked } from "../filters/file.js";
import { tooFull, unlessFull } from "../filters/fullness.js";
import { checkState, createSeen, type DedupeOptions } from "../filters/seen.js";
import { type HashSet, takeNew } from "../hashes/hash-set.js";
import type { Batch } from "../input/read.js";
import type { Output } from "../output/output.js";
import { statsIfAny } from "../stats.js";
import { FilterStore } from "./filter-store.js";
import type { SeenKeys, State } from "./store.js";

interface Opened {
  readonly name: string;
  readonly file: FilterFile;
  readonly kind: AnyKind;
  readonly filter: AnyMutableFilter;
  readonly isNew: boolean;
}

class StateFile extends FilterStore implements State {
  readonly state = this;
  readonly isNew: boolean;
  readonly isShared = false;
  readonly #opened: Opened;
  #saver!: Saver;
  #keysWait = false;
  /** The batches whose new keys are in the filter, and the keys that wait, until they are written. */
  readonly #unwritten = new Set<Batch>();
  readonly #waiting = new Set<HashSet>();
  /** Resolves once all batches so far are written, and their keys are in the filter. */
  #settled = Promise.resolve();
  /** How many batches have changed the filter. */
  #changes = 0;
  #fail: (error: unknown) => void = () => {};
  #cancelSave: (() => void) | undefined;
  #hasStopped = false;

  constructor(opened: Opened) {
    super(opened.kind, opened.filter, "addIfAbsentBatch");
    this.#opened = opened;
    this.isNew = opened.isNew;
  }

  begin(output: Output, fail: (error: unknown) => void): void {
    const { file, kind, filter } = this.#opened;
    this.#fail = fail;
    this.#keysWait = !output.isFile && !kind.can.delete;
    file.lock.lost.onabort = () => fail(file.lock.lost.reason);
    this.#saver = new Saver(file, filter, {
      // What goes to a draft is not written out before the end.
      changes: () => (output.isDraft ? 0 : this.#changes),
      bytes: () => this.scale * filter.byteLength,
      beforeSave: () => this.keepWhole(true),
      beforeCommit: () =>
        new Promise((resolve, reject) => {
          this.#cancelSave = reject;
          if (this.#hasStopped) return reject();
          void this.keepWhole(false);
          this.#settled.then(() => output.sync?.()).then(resolve, reject);
        }),
      onError: (error) => this.#hasStopped || fail(error),
    });
  }

  override async answer(batch: Batch, written: Promise<void>): Promise<void> {
    const { file, filter } = this.#opened;
    file.lock.check();
    if (this.#keysWait) {
      const fresh = takeNew(batch.records, filter.hasBatch(batch.hashes), [...this.#waiting]);
      if (fresh.size === 0) return;
      this.#waiting.add(fresh);
      this.#settled = written.then(() => {
        this.probeHere({ words: fresh.members, hasher: this.hasher });
        this.#waiting.delete(fresh);
        this.#changes++;
      });
      return void this.#settled.catch(this.#fail);
    }
    this.#settled = written.then(() => void this.#unwritten.delete(batch));
    await super.answer(batch, written);
    if (!batch.records.answers.includes(1)) return;
    this.#unwritten.add(batch);
    this.#changes++;
  }

  settle(): Promise<void> {
    return this.#settled;
  }

  async save(): Promise<void> {
    const { file, filter, isNew } = this.#opened;
    await this.#stopSaving();
    if (this.#changes === this.#saver.savedChanges && (this.#changes > 0 || !isNew)) return;
    await this.keepWhole(true);
    // If the filter cannot delete, no batch is unwritten here: its keys waited, or the run did.
    for (const { records, hashes } of this.#unwritten) {
      const words = records.words.filter((_, i) => records.answers[i >> 2] === 1);
      (filter as FilterThatCan<"delete">).deleteBatch({ ...hashes, words });
    }
    await file.save(filter.toChunks());
  }

  async abandon(error: unknown): Promise<Error> {
    const { name } = this.#opened;
    await this.#stopSaving();
    const kept = this.#saver.savedChanges > 0 ? "stays as it was last saved" : "stays as it was";
    return new Error(`${messageOf(aboutFile(name, error))}; the state in ${name} ${kept}`);
  }

  protected override probeHere(hashes: HashedKeys): Uint8Array {
    const { name, kind, filter } = this.#opened;
    const answers = unlessFull(kind, filter, () => super.probeHere(hashes));
    if (answers) return answers;
    // A filter is full well before it has twice its capacity.
    const keys = 2 * (filter.capacity ?? 0) + hashes.words.length / 4;
    throw tooFull(name, filter, keys, "the lines so far need one built");
  }

  /** Drops any save that still waits for its records. */
  #stopSaving(): Promise<void> {
    this.#hasStopped = true;
    this.#cancelSave?.();
    return this.#saver.stop();
  }
}

export async function withState<Result>(
  name: string,
  options: DedupeOptions,
  work: (store: SeenKeys) => Promise<Result>,
): Promise<Result> {
  await checkOutput(name);
  return whileLocked(name, async (file) => {
    const isNew = !statsIfAny(name)?.size;
    const opening = isNew ? createSeen(options) : load(name, options, "add");
    const filter = (await opening) as AnyMutableFilter;
    checkState(name, filter, options);
    const kind = await loadKind(filter.variant);
    return work(new StateFile({ name, file, kind, filter, isNew }));
  });
}
