import { setTimeout as sleep } from "node:timers/promises";
import type { Key } from "@maybeset/core";
import { isTransient, reasonOf } from "../../client/errors.js";
import type { Copy } from "../copy/copy.js";
import { type Entry, FINISH, LOOK, NO_KEYS, type Outcome } from "../copy/entry.js";
import { endLease, type Lease, takeLease } from "../stored/lease.js";
import { BEHIND, CURRENT, FULL, HELD, HOLD_MS, LOST } from "../stored/scripts.js";
import { writeSnapshot } from "../stored/snapshot.js";
import { type Mode, type Page, type Store, timeOf } from "../stored/store.js";
import { PAUSE_MS } from "./join.js";
import { type Call, isAwaited, Queue } from "./queue.js";
import { Recovery } from "./recovery.js";
import { Writer } from "./writer.js";

/** How often an idle copy reads the log, and so notices a loss. */
const HEARTBEAT_MS = HOLD_MS / 3;
const FULL_PAUSE_MS = 5;

/** Calls that share a round trip. It is sent again as it is, until it is answered or given up. */
interface Round {
  readonly calls: Call[];
  readonly entry: Entry | undefined;
}

/** Keeps one copy in step with Redis, one round trip at a time. */
export class Session {
  copy: Copy;
  readonly store: Store;
  readonly #writer: Writer;
  readonly #queue = new Queue();
  readonly #heartbeat: NodeJS.Timeout;
  #round: Round | undefined;
  #recovery: Recovery | undefined;
  #snapshotting: Promise<void> | undefined;
  #pin: Lease | undefined;
  #isRunning = false;
  #isCheckDue = false;
  /** Since the last round trip that was answered: its heartbeat, the falls behind, the last error. */
  #answeredAt = 0;
  #falls = 0;
  #trouble: unknown;
  /** Once set, every call rejects with it. */
  #ending: unknown;
  #lastOutcome: Promise<unknown> | undefined;

  constructor(store: Store, copy: Copy, leaseMs: number) {
    this.store = store;
    this.copy = copy;
    this.#writer = new Writer(leaseMs);
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  }

  one(operation: number, key: Key): Promise<boolean> {
    try {
      if (this.#ending) throw this.#ending;
      const answer = this.#queue.one(operation, key, this.copy.hasher);
      this.#wake();
      return answer;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  many(operation: number, words: Int32Array): Promise<Outcome> {
    if (this.#ending) return Promise.reject(this.#ending);
    this.#wake();
    return this.#queue.push(operation, words).outcome;
  }

  /** As `many`, but ahead of the other calls that wait. */
  urgently(operation: number, words: Int32Array): Promise<Outcome> {
    if (this.#ending) return Promise.reject(this.#ending);
    this.#wake();
    return this.#queue.pushUrgent(operation, words).outcome;
  }

  /** A lookup whose round trip starts at once, so that Redis answers while the keys are hashed. */
  lookAhead(hash: () => Int32Array): Promise<Outcome> {
    if (this.#ending || this.#isRunning) return this.many(LOOK, hash());
    const call = this.#queue.push(LOOK, NO_KEYS);
    // Nobody waits for it if a key is bad.
    call.outcome.catch(() => {});
    this.#isRunning = true;
    void this.#run();
    call.words = hash();
    return call.outcome;
  }

  /** Refuses new calls, and waits for those that have been made, and for what it is putting back. */
  async close(reason: "closed" | "dropped"): Promise<void> {
    if (!this.#ending) {
      const isBusy = this.#round || !this.#queue.isEmpty || this.#recovery?.isHolding;
      const last = isBusy ? this.many(LOOK, NO_KEYS) : undefined;
      this.#ending = this.store.connection.unavailable(reason);
      this.#lastOutcome = last?.catch(() => {});
    }
    await this.#lastOutcome;
    this.#end(this.#ending);
    await this.#snapshotting;
  }

  #end(error: unknown): void {
    clearInterval(this.#heartbeat);
    this.#ending = error;
    this.#recovery = undefined;
    for (const call of [...this.#giveUpRound(), ...this.#queue.takeUntil(Infinity)]) {
      call.reject(error);
    }
  }

  #giveUpRound(): Call[] {
    const { calls = [], entry } = this.#round ?? {};
    if (entry) this.#writer.startRun();
    this.#round = undefined;
    return calls;
  }

  /** Time is counted in heartbeats, so that a stall of this process runs out no call's. */
  #beat(): void {
    const patience = Math.ceil(this.store.connection.timeoutMs / HEARTBEAT_MS);
    const overdue = ++this.#queue.beat - patience - 1;
    if (this.#answeredAt <= overdue) this.#timeOut(overdue);
    if (this.#recovery?.isHolding) this.store.hold().catch(() => {});
    this.#isCheckDue = true;
    this.#wake();
  }

  /** Rejects the calls made up to a heartbeat. Finished work is still sent, or it would be done again. */
  #timeOut(beat: number): void {
    const isFinish = ({ operation }: Call): boolean => operation === FINISH;
    const waiting = this.#queue.takeUntil(beat);
    this.#queue.putBack(waiting.filter(isFinish));
    const sent = this.#round?.calls ?? [];
    if (sent.every((call) => call.beat <= beat && !isFinish(call))) this.#giveUpRound();
    for (const call of [...sent, ...waiting]) {
      if (call.beat > beat) continue;
      call.isAbandoned = true;
      call.reject(this.#trouble ?? this.store.connection.unavailable("timeout"));
    }
  }

  #wake(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    // After the promise callbacks that are due, so that the calls which they make come along.
    process.nextTick(this.#run);
  }

  readonly #run = async (): Promise<void> => {
    let pauseMs: number | undefined = PAUSE_MS;
    try {
      if (this.#recovery) pauseMs = await this.#recover(this.#recovery);
      else {
        const round = this.#nextRound();
        const page = await this.store.sync(this.copy.position, this.#mode(round), round?.entry);
        pauseMs = this.#receive(page, round);
      }
    } catch (error) {
      this.#trouble = error;
      if (reasonOf(error) === "refused" || reasonOf(error) === "unsupported") {
        this.#nextRound();
        for (const call of this.#giveUpRound()) call.reject(error);
      } else if (!isTransient(error)) this.#end(error);
    }
    // What nobody waits for is left to the heartbeat, which does not keep the process alive.
    const isWanted = this.#round?.calls.some(isAwaited) || this.#queue.isAwaited;
    if (pauseMs && isWanted) await sleep(pauseMs);
    this.#isRunning = false;
    if (isWanted || (pauseMs === 0 && !this.#ending)) this.#wake();
  };

  #nextRound(): Round | undefined {
    if (this.#round || this.#queue.isEmpty) return this.#round;
    const calls = this.#queue.take();
    this.#round = { calls, entry: this.#writer.write(calls) };
    return this.#round;
  }

  #mode(round: Round | undefined): Mode {
    if (round?.entry) return this.#pin ? "force" : "append";
    if (!this.#isCheckDue) return this.copy.kind.can.expire ? "time" : "look";
    this.#isCheckDue = false;
    return "check";
  }

  /** Gives how long to pause before going on, or nothing if the copy is current. */
  #receive(page: Page, round: Round | undefined): number | undefined {
    const { copy } = this;
    const { status } = page;
    const own = round?.entry;
    for (const { id, entry } of page.entries) {
      const isOwn = entry.serial === own?.serial && entry.writer === own.writer;
      copy.apply(entry, timeOf(id), isOwn ? round?.calls : undefined);
      copy.position = id;
      if (isOwn) this.#answered();
    }
    if (page.isSnapshotDue) this.#snapshotting ??= this.#snapshot();
    if (status === CURRENT) {
      if (round && !own) copy.look(round.calls, page.time);
      this.#answered();
      return undefined;
    }
    if (status === LOST || status === BEHIND) {
      this.#recovery = new Recovery(this.store, copy, status === LOST);
    }
    if (status === LOST || status === HELD) {
      this.#trouble = this.store.connection.unavailable("mending");
    }
    return status === HELD ? PAUSE_MS : status === FULL ? FULL_PAUSE_MS : 0;
  }

  #answered(): void {
    this.#round = undefined;
    this.#answeredAt = this.#queue.beat;
    this.#falls = 0;
    this.#trouble = undefined;
    if (this.#pin) void endLease(this.store, this.#pin);
    this.#pin = undefined;
  }

  async #recover(recovery: Recovery): Promise<number> {
    const { store } = this;
    if (recovery.isHolding && this.#pin) {
      await endLease(store, this.#pin);
      this.#pin = undefined;
    } else if (!recovery.isHolding && this.#round && this.#falls++ > 0) {
      // Writers outrun this process. While it has the lease they cannot trim, and soon wait for it.
      this.#pin = await takeLease(store, "pin", this.copy.filter.byteLength, this.#pin);
    }
    if (!(await recovery.attempt())) return recovery.isHolding ? PAUSE_MS : 0;
    this.#recovery = undefined;
    this.copy = recovery.copy;
    const entry = this.#round?.entry;
    if (entry && this.copy.history.serialOf(entry.writer) >= entry.serial) {
      // It went in, but its answers were in the entries that the snapshot has replaced.
      for (const call of this.#giveUpRound()) call.reject(store.connection.unavailable("resent"));
    }
    return 0;
  }

  async #snapshot(): Promise<void> {
    const { store } = this;
    try {
      const lease = await takeLease(store, "snapshot", this.copy.filter.byteLength);
      if (lease && this.#recovery) await endLease(store, lease);
      else if (lease) await writeSnapshot(store, lease, this.copy, this.copy.position);
    } catch (error) {
      // It shows only if the log fills up for want of a snapshot.
      this.#trouble = error;
    }
    this.#snapshotting = undefined;
  }
}
