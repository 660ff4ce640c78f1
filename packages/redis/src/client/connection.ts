import { setTimeout as sleep } from "node:timers/promises";
import { Deadline } from "./deadline.js";
import type { Argument, Driver } from "./driver.js";
import { FilterUnavailableError, type UnavailableReason } from "./errors.js";
import type { Script } from "./script.js";

/** The pause before trying again while a slot is on its way to another node. */
const MIGRATION_PAUSE_MS = 20;

const messageOf = (error: unknown): string => `${(error as Error | undefined)?.message}`;

/** What servers say that have no scripts, no "#!lua" line, or no INFO within a script. */
const UNSUPPORTED =
  /^UNSUPPORTED |compiling script|unexpected symbol near|unknown (redis )?command|not allowed from script|not (supported|available)/i;

function classify(error: unknown): UnavailableReason {
  const message = messageOf(error);
  if (/READONLY|MASTERDOWN|readonly replica/.test(message)) return "replica";
  if (UNSUPPORTED.test(message)) return "unsupported";
  const isReply = /^[A-Z]{3,} /.test(message) && !/^(LOADING|CLUSTERDOWN) /.test(message);
  return isReply ? "refused" : "unreachable";
}

/** Runs one filter's scripts, each within a deadline. Every failure is a `FilterUnavailableError`. */
export class Connection {
  readonly driver: Driver;
  readonly name: string;
  readonly timeoutMs: number;
  /** Whether to have the client connect again when its server turns out to be a replica. */
  reconnectsFromReplica = false;
  /** One for each time limit in use. */
  readonly #deadlines = new Map<number, Deadline>();
  #mixesSlots: boolean;

  constructor(driver: Driver, name: string, timeoutMs: number) {
    this.driver = driver;
    this.name = name;
    this.timeoutMs = timeoutMs;
    this.#mixesSlots = !driver.isCluster;
  }

  unavailable(reason: UnavailableReason, cause?: unknown): FilterUnavailableError {
    return new FilterUnavailableError(this.name, reason, cause);
  }

  /** Both clients queue commands while offline and may wait for ever, so the deadline is ours. */
  withinDeadline<Result>(work: Promise<Result>, timeoutMs = this.timeoutMs): Promise<Result> {
    let deadline = this.#deadlines.get(timeoutMs);
    if (!deadline) {
      deadline = new Deadline(timeoutMs, () => this.unavailable("timeout"));
      this.#deadlines.set(timeoutMs, deadline);
    }
    return deadline.watch(work);
  }

  run<Reply>(
    script: Script,
    keys: string[],
    args: Argument[],
    timeoutMs = this.timeoutMs,
  ): Promise<Reply> {
    const work = this.#send(script, keys, args, performance.now() + timeoutMs);
    return this.withinDeadline(work as Promise<Reply>, timeoutMs);
  }

  async setField(key: string, field: string, value: Buffer): Promise<void> {
    const work = this.driver.setField(key, field, value);
    await this.withinDeadline(work.catch((error) => Promise.reject(this.#failure(error))));
  }

  /** Sends parts whose keys lie in different slots: as one command where Redis allows, else apart. */
  async together<Part>(parts: Part[], send: (parts: Part[]) => Promise<void>): Promise<void> {
    if (this.#mixesSlots) {
      try {
        return await send(parts);
      } catch (error) {
        // A plain client can have a Cluster behind it, through a proxy or with a single node.
        if (!messageOf(error).includes("CROSSSLOT") || parts.length === 1) throw error;
        this.#mixesSlots = false;
      }
    }
    const results = await Promise.allSettled(parts.map((part) => send([part])));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  #failure(error: unknown): FilterUnavailableError {
    const reason = classify(error);
    if (reason === "replica" && this.reconnectsFromReplica) this.driver.reconnect();
    return this.unavailable(reason, error);
  }

  async #send(script: Script, keys: string[], args: Argument[], end: number): Promise<unknown> {
    for (let known = true; ; ) {
      try {
        return await (known
          ? this.driver.evaluate("evalsha", script.sha, keys, args)
          : this.driver.evaluate("eval", script.source, keys, args));
      } catch (error) {
        if (performance.now() > end) throw this.unavailable("timeout", error);
        // Neither refusal has run any of the script.
        if (known && messageOf(error).startsWith("NOSCRIPT")) known = false;
        else if (messageOf(error).includes("TRYAGAIN")) await sleep(MIGRATION_PAUSE_MS);
        else throw this.#failure(error);
      }
    }
  }
}
