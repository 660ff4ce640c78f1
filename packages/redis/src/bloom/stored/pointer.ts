// The pointer names the generation to read, and any other that must be written too. One rule keeps
// every client in step with it: an answer counts only if a reading of the pointer that is at most
// VIEW_MS old agrees, and whoever changes the pointer waits that long before relying on the change.

import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../client/connection.js";
import type { UnavailableReason } from "../../client/errors.js";
import type { Script } from "../../client/script.js";
import {
  DIGEST_FORMAT,
  FORMAT_VERSION,
  type Generation,
  HASHER_FORMAT,
  parseGeneration,
} from "./generation.js";
import { DOUBT_PREFIX, INTENT_PREFIX, READ } from "./pointer-scripts.js";

/** Part of the stored format, since every release that shares a filter must agree on it. */
const VIEW_MS = 250;
/** The margin covers clocks that run at different speeds. */
const STALE_VIEWS_MS = 300;

/** Resolves once no client can still be acting on what the pointer said before this call. */
export async function waitForStaleViews(): Promise<void> {
  // A timer may fire early, as it counts from the start of the event loop's turn.
  const end = performance.now() + STALE_VIEWS_MS;
  while (performance.now() < end) await sleep(end - performance.now() + 1);
}

/** The pointer's contents at one moment. */
export interface View {
  /** Why `current` must not be read. Always set when there is none. */
  readonly fault: UnavailableReason | undefined;
  readonly current: Generation | undefined;
  /** True if a filter was built here, even one that cannot be read. */
  readonly exists: boolean;
  /** Every generation that an add must reach, the newest first. */
  readonly generations: readonly Generation[];
  /** False while other clients may still read a generation that a lost pointer named. */
  readonly settled: boolean;
  /** True if `current` did not come from a source of keys, or has lost some since. */
  readonly partial: boolean;
  /** The token of whoever last took the lease, and whether it has yet to expire. */
  readonly lease: string | undefined;
  readonly leased: boolean;
  /** The tokens of guarded writes under way. */
  readonly intents: readonly string[];
  /** By token, the time until which rows may be committed whose keys nobody adds. */
  readonly doubts: ReadonlyMap<string, number>;
  /** The server's clock, in milliseconds. */
  readonly now: number;
}

function viewOf(fields: Map<string, string>): View {
  const [next, current, previous] = ["next", "current", "previous"].map((field) =>
    parseGeneration(fields.get(field)),
  );
  const now = Number(fields.get("now"));
  const trusted = fields.has("replid");
  const timesOf = (prefix: string): [string, number][] =>
    [...fields]
      .filter(([field]) => field.startsWith(prefix))
      .map(([field, time]) => [field.slice(prefix.length), Number(time)]);
  const doubts = new Map(timesOf(DOUBT_PREFIX));
  const intents: string[] = [];
  for (const [token, end] of timesOf(INTENT_PREFIX)) {
    if (end > now) intents.push(token);
    // It was given up halfway. Its token ends with how much later its commit may land.
    else doubts.set(token, end + Number(token.split(":")[1] ?? 0));
  }
  let fault: UnavailableReason | undefined;
  if (current) fault = trusted && !fields.has("doubted") ? undefined : "rolled-back";
  else if (fields.has("current")) fault = "damaged";
  else fault = next ? "building" : "missing";
  return {
    fault,
    current,
    exists: fields.has("current"),
    generations: [next, current, previous].filter((generation) => generation !== undefined),
    settled: trusted && !fields.has("unsettled"),
    partial: fields.has("partial"),
    lease: trusted ? fields.get("lease") : undefined,
    leased: trusted && Number(fields.get("leaseUntil")) > now,
    intents,
    doubts,
    now,
  };
}

/** Starts a stopwatch. It reads two clocks, since the steady one stops while a machine sleeps. */
function stopwatch(): () => number {
  const steady = performance.now();
  const wall = Date.now();
  return () => Math.max(performance.now() - steady, Date.now() - wall);
}

interface Reading<Value> {
  readonly view: Value;
  /** Counted from when the pointer was asked for, not from when the reply came. */
  readonly age: () => number;
}

export class Pointer {
  /** The last generation seen as current. If the pointer is lost, nothing else knows of it. */
  lastCurrent: Generation | undefined;
  readonly #connection: Connection;
  readonly #key: string;
  #last: Reading<View> | undefined;
  #pending: Reading<Promise<View>> | undefined;

  constructor(connection: Connection, key: string) {
    this.#connection = connection;
    this.#key = key;
  }

  /** Runs one of the pointer's scripts. */
  async run(script: Script, ...args: string[]): Promise<View> {
    const age = stopwatch();
    const reply = await this.#connection.run<Buffer[]>(script, [this.#key], args);
    const fields = new Map<string, string>();
    for (let i = 0; i < reply.length; i += 2) fields.set(`${reply[i]}`, `${reply[i + 1]}`);
    if (
      ![undefined, `${FORMAT_VERSION}`, HASHER_FORMAT, DIGEST_FORMAT].includes(fields.get("format"))
    ) {
      throw this.#connection.unavailable("newer-version");
    }
    const view = viewOf(fields);
    if (!this.#last || age() <= this.#last.age()) {
      this.#last = { view, age };
      this.lastCurrent = view.current ?? this.lastCurrent;
    }
    return view;
  }

  /** The pointer as it is now. */
  read(): Promise<View> {
    const pending = { age: stopwatch(), view: this.run(READ) };
    const forget = (): void => {
      if (this.#pending === pending) this.#pending = undefined;
    };
    this.#pending = pending;
    pending.view.then(forget, forget);
    return pending.view;
  }

  /** The pointer as it was at most VIEW_MS before this call. */
  recent(): View | Promise<View> {
    if (this.#last && this.#last.age() < VIEW_MS) return this.guess();
    return this.#pending && this.#pending.age() < VIEW_MS ? this.#pending.view : this.read();
  }

  /** The last reading, however old. If it is ageing, a new one travels with the caller's command. */
  guess(): View | Promise<View> {
    if (!this.#last) return this.recent();
    if (!this.#pending && this.#last.age() > VIEW_MS / 2) this.read();
    return this.#last.view;
  }
}
