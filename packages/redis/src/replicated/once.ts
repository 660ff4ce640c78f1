// `once`: claim the keys that are new, run the work, and add the keys when it has resolved.

import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { reasonOf } from "../client/errors.js";
import { CLAIM, CLAIMED, FINISH, RELEASE, RENEW } from "./copy/entry.js";
import { pickHashes } from "./copy/hashes.js";
import type { Session } from "./session/session.js";

/** The keys of one call are claimed in one entry, and no entry may take 4 MiB. */
export const MAX_ONCE_KEYS = 250_000;

const FIRST_PAUSE_MS = 4;
const LAST_PAUSE_MS = 250;

const ignore = (): void => {};

/** After "resent" the step has gone in, though its answers are lost. */
function unlessResent(error: unknown): undefined {
  if (reasonOf(error) !== "resent") throw error;
}

/** Settles as `promise` does, or rejects with the signal's reason if that is aborted first. */
function unlessAborted<Result>(promise: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return promise;
  // Any number of calls may share one signal, such as that of a shutdown.
  setMaxListeners(0, signal);
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Gives a 1 for each key that it has claimed. It waits for others' work on any key, which may fail. */
async function claim(
  session: Session,
  words: Int32Array,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LAST_PAUSE_MS)) {
    const outcome = await session.send(CLAIM, words).catch(unlessResent);
    if (outcome && outcome.answers[0] !== CLAIMED) return outcome.answers;
    await sleep(pauseMs);
    signal?.throwIfAborted();
  }
}

/** Never rejects: if Redis does not hear of it, the claim runs out. */
async function release(session: Session, claimed: Int32Array): Promise<void> {
  if (claimed.length > 0) await session.sendFirst(RELEASE, claimed).catch(ignore);
}

async function finish(session: Session, claimed: Int32Array): Promise<void> {
  const outcome = await session.sendFirst(FINISH, claimed).catch(unlessResent);
  if (outcome?.refusal) throw outcome.refusal;
}

/** Calls `work` with a 1 for each key that is new, if any is, and resolves to those answers. */
export async function runOnce(
  session: Session,
  words: Int32Array,
  work: (answers: Uint8Array) => unknown,
  { leaseMs, signal }: { leaseMs: number; signal: AbortSignal | undefined },
): Promise<Uint8Array> {
  signal?.throwIfAborted();
  if (words.length === 0) return new Uint8Array(0);
  const claiming = claim(session, words, signal);
  const answers = await unlessAborted(claiming, signal).catch((error) => {
    // A claim that was on its way at the abort may yet succeed.
    claiming.then((late) => release(session, pickHashes(words, late, 1)), ignore);
    throw error;
  });
  if (!answers.includes(1)) return answers;

  const claimed = pickHashes(words, answers, 1);
  const renew = (): unknown => session.sendFirst(RENEW, claimed).catch(ignore);
  const renewing = setInterval(renew, leaseMs / 5).unref();
  const working = (async () => work(answers))();
  try {
    await unlessAborted(working, signal).finally(() => clearInterval(renewing));
  } catch (error) {
    const releasing = release(session, claimed);
    // Work that goes on after an abort, and resolves, has been done all the same.
    working.then(() => finish(session, claimed)).catch(ignore);
    await unlessAborted(releasing, signal).catch(ignore);
    throw error;
  }
  await finish(session, claimed);
  return answers;
}
