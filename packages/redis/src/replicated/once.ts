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

/** The step went in, though its answers are lost. */
function unlessResent(error: unknown): undefined {
  if (reasonOf(error) !== "resent") throw error;
}

/** Waits for the work of others on any of the keys, which may yet fail. */
async function claim(session: Session, words: Int32Array): Promise<Uint8Array> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LAST_PAUSE_MS)) {
    const outcome = await session.send(CLAIM, words).catch(unlessResent);
    if (outcome && outcome.answers[0] !== CLAIMED) return outcome.answers;
    await sleep(pauseMs);
  }
}

/** Claims the keys that are new, runs `work` with a 1 for each, and then adds them. */
export async function runOnce(
  session: Session,
  words: Int32Array,
  leaseMs: number,
  work: (answers: Uint8Array) => unknown,
): Promise<Uint8Array> {
  if (words.length === 0) return new Uint8Array(0);
  const answers = await claim(session, words);
  if (!answers.includes(1)) return answers;
  const claimed = pickHashes(words, answers, 1);
  const renew = (): unknown => session.sendFirst(RENEW, claimed).catch(ignore);
  const renewing = setInterval(renew, leaseMs / 5).unref();
  try {
    await work(answers);
  } catch (error) {
    clearInterval(renewing);
    // If Redis does not hear of it, the claim runs out.
    await session.sendFirst(RELEASE, claimed).catch(ignore);
    throw error;
  }
  clearInterval(renewing);
  const outcome = await session.sendFirst(FINISH, claimed).catch(unlessResent);
  if (outcome?.refusal) throw outcome.refusal;
  return answers;
}
