// The threads of this process. The main thread is one of them: it does a task itself when every
// worker has enough to do.

import type { Worker } from "node:worker_threads";
import { messageOf, TROUBLE } from "../failure.js";
import { progress } from "../progress.js";
import { scan } from "./scan.js";
import { select } from "./select.js";
import type { Tasks } from "./worker.js";

type Task<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Result<Name extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** With this many scans to do, a worker does not run out while the main thread is busy. */
const ENOUGH_SCANS = 3;
/** With less input than this, a thread takes longer to start than it saves. */
const THREAD_BYTES = 2 ** 23;
/** The main thread reads and writes for all, and could not keep many more than this busy. */
const MAX_DEFAULT_THREADS = 8;

/** Those that have loaded their code. One that cannot start never joins them. */
export const workers: WorkerThread[] = [];
/** Tasks that any thread may do. Each takes a worker, or none to run on the main thread. */
const waiting: ((worker?: WorkerThread) => void)[] = [];
let hasStarted = false;
let hasOwnTurn = false;

export class WorkerThread {
  /** How many scans it has yet to finish. They are what keeps it busy between other tasks. */
  scans = 0;
  readonly #pending = new Map<number, (result: unknown) => void>();
  readonly #worker: Worker;
  #lastId = 0;

  constructor(worker: Worker) {
    this.#worker = worker;
    worker.on("message", ({ id, name, result }) => {
      if (id === undefined) workers.push(this);
      if (name === "scan") this.scans--;
      this.#pending.get(id)?.(result);
      this.#pending.delete(id);
      if (this.#pending.size === 0) worker.unref();
      dispatch();
    });
    worker.on("error", (error) => {
      // One that has joined may have had a share of the filter, so the run cannot go on.
      if (!workers.includes(this)) return;
      progress.say(messageOf(error));
      process.exit(TROUBLE);
    });
    worker.unref();
  }

  run<Name extends keyof Tasks>(name: Name, task: Task<Name>, moved?: ArrayBuffer[]): Result<Name> {
    const id = ++this.#lastId;
    if (name === "scan") this.scans++;
    this.#worker.ref();
    this.#worker.postMessage({ id, name, task }, moved);
    return new Promise((settle) => this.#pending.set(id, settle as (result: unknown) => void));
  }
}

function dispatch(): void {
  while (waiting.length > 0) {
    const worker = workers.reduce((a, b) => (b.scans < a.scans ? b : a));
    if (worker.scans >= ENOUGH_SCANS) break;
    waiting.shift()?.(worker);
  }
  if (waiting.length === 0 || hasOwnTurn) return;
  hasOwnTurn = true;
  // One task in each turn of the event loop, so that the workers' replies are seen in between.
  setImmediate(() => {
    hasOwnTurn = false;
    waiting.shift()?.();
    dispatch();
  });
}

/** Runs a task on the thread that has the least to do. */
export function run<Name extends "scan" | "select">(name: Name, task: Task<Name>): Result<Name> {
  const runHere = async (): Promise<unknown> => ({ scan, select })[name](task as never);
  if (workers.length === 0) return runHere() as Result<Name>;
  return new Promise((settle) => {
    waiting.push((worker) => settle((worker?.run(name, task) ?? runHere()) as Result<Name>));
    dispatch();
  });
}

/** Starts workers until there are this many threads in all, or as many as the system allows. */
async function startThreads(threads: number | undefined): Promise<void> {
  const { THREAD_LIMITS, threadsThatFit } = await import("@maybeset/files/internal");
  const { availableParallelism } = process.getBuiltinModule("node:os");
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const wanted = threads ?? Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
  const script = new URL("./worker.js", import.meta.url);
  for (let left = Math.min(wanted - 1, threadsThatFit()); left > 0; left--) {
    new WorkerThread(new Worker(script, { resourceLimits: THREAD_LIMITS }));
  }
}

/** Starts the workers, once, if the input is this large. If some fail, the run goes on with fewer. */
export function startThreadsFor(inputBytes: number, threads: number | undefined): void {
  if (hasStarted || inputBytes < THREAD_BYTES) return;
  hasStarted = true;
  startThreads(threads).catch(() => {});
}
