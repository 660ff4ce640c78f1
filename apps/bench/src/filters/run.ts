// Takes the contenders through the same steps in turn, so that noise falls on all of them alike.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { median } from "simple-statistics";
import type { Request } from "./child.js";
import { CONTENDERS, PEER } from "./contenders.js";
import { OPERATIONS, type Operation, type Timing } from "./trial.js";

export interface Plan {
  readonly contenders: string[];
  readonly sizes: number[];
  readonly rounds: number;
  /** The kinds of key, unless there is a file of keys. */
  readonly keys: string[];
  readonly file?: string;
  /** The path of a module that makes one more contender. */
  readonly peer?: string;
  /** The Node to time. */
  readonly node: string;
  /** Runs every contender at every size that it can hold. */
  readonly all?: boolean;
}

/** One contender, size and kind of key. Times are the median over rounds, in nanoseconds a key. */
export interface Result extends Record<Operation, number> {
  readonly contender: string;
  readonly size: number;
  readonly kind: string;
  readonly errorRate: number;
  readonly falseNegatives: number;
  readonly bytes: number;
}

async function ask(child: ChildProcess, request: Request): Promise<Timing> {
  child.send(request);
  return (await once(child, "message"))[0];
}

function start(name: string, plan: Plan): ChildProcess {
  const child = fork(new URL("child.js", import.meta.url), [name, JSON.stringify(plan)], {
    execPath: plan.node,
    execArgv: ["--expose-gc", "--max-old-space-size=8192"],
  });
  return child.on("exit", (status, signal) => {
    if (status !== 0) child.emit("error", new Error(`${name} stopped (${signal ?? status})`));
  });
}

function fits(name: string, size: number, plan: Plan): boolean {
  const { limit = size, usualLimit = size } = CONTENDERS[name] ?? {};
  return size <= limit && (plan.all === true || size <= usualLimit);
}

function resultOf(
  contender: string,
  size: number,
  kind: string,
  timings: Record<Operation, Timing[]>,
): Result {
  const time = (operation: Operation): number =>
    median(timings[operation].map((t) => t.nanoseconds));
  // By the last round every filter is at its capacity.
  const { present, keys, bytes } = timings.miss[timings.miss.length - 1];
  const falseNegatives = timings.hit.reduce((sum, hit) => sum + hit.keys - hit.present, 0);
  const times = { add: time("add"), hit: time("hit"), miss: time("miss") };
  return { contender, size, kind, ...times, errorRate: present / keys, falseNegatives, bytes };
}

export async function run(plan: Plan): Promise<Result[]> {
  const { rounds, file } = plan;
  const kinds = file ? ["file"] : plan.keys;
  const names = plan.peer ? [...plan.contenders, PEER] : plan.contenders;
  const children = names.map((name) => ({ name, child: start(name, plan) }));
  const results: Result[] = [];
  try {
    for (const size of plan.sizes) {
      const running = children.filter(({ name }) => fits(name, size, plan));
      console.error(`Filling filters of ${size.toLocaleString("en")} keys`);
      await Promise.all(running.map(({ child }) => ask(child, { capacity: size, rounds })));
      const timings = kinds.map(() =>
        running.map((): Record<Operation, Timing[]> => ({ add: [], hit: [], miss: [] })),
      );
      for (let round = 0; round < rounds; round++) {
        console.error(`Round ${round + 1} of ${rounds}`);
        // Every kind is added before any is looked up, so that a hit finds nothing left in cache.
        for (const operation of OPERATIONS) {
          for (const [k, kind] of kinds.entries()) {
            for (const [c, { child }] of running.entries()) {
              timings[k][c][operation].push(await ask(child, { kind, operation, round }));
            }
          }
        }
      }
      for (const [k, kind] of kinds.entries()) {
        results.push(...running.map(({ name }, c) => resultOf(name, size, kind, timings[k][c])));
      }
    }
  } finally {
    for (const { child } of children) if (child.connected) child.disconnect();
  }
  return results;
}
