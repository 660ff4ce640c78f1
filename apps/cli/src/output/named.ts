// The files that -o and --repeats name.
//
// Each is written as a draft, which takes the old file's place when the run ends. So a run may read
// that file, and one that fails leaves it as it was.
//
// A state does not let a record out twice, so the records of a run that was cut short must not be
// replaced by those of the next. So a marker lies beside the file until a run has completed, and a
// run that finds the marker adds to the file, unless its state is new.

import { once } from "node:events";
import { createWriteStream, existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { beside, Draft, Lock, realTarget, startsAsFilter } from "@maybeset/files/internal";
import { onFile } from "../failure.js";
import { progress } from "../progress.js";
import { tidyOnSignals } from "../signals.js";
import { isSameFile, statsIfAny, statsOf } from "../stats.js";
import { fileOutput, type Output, standardOutput, streamOutput } from "./output.js";

/** What an output needs to know of the state that remembers its records. */
export interface StateInfo {
  readonly isNew: boolean;
  /** Other processes wait for this run's keys, so its records cannot stay in a draft to the end. */
  readonly isShared: boolean;
}

/** The lock is held until the process ends. */
async function openLocked(name: string, lock: Lock, state?: StateInfo): Promise<Output> {
  const { target } = lock;
  const marker = beside(target, "unfinished");
  const complete = (): void => rmSync(marker, { force: true });
  if (state && !state.isNew && existsSync(marker)) {
    return { ...fileOutput(openSync(target, "a"), name, true), earlierPath: target, complete };
  }
  const draft = await Draft.start(lock);
  // Committing a draft closes it, so one that goes on after that is opened a second time.
  const fd = state?.isShared ? openSync(lock.draftPath, "a") : draft.file.fd;
  const file = fileOutput(fd, name, state !== undefined);
  let committing: Promise<void> | undefined;
  async function commit(): Promise<void> {
    await file.end?.();
    if (state) writeFileSync(marker, "");
    await draft.commit(state !== undefined);
  }
  function commitOnce(): Promise<void> {
    committing ??= onFile(name, commit());
    return committing;
  }
  const sync = (): Promise<void> => commitOnce().then(file.sync);
  return { ...file, isDraft: !state?.isShared, sync, end: commitOnce, complete };
}

async function open(path: string, state?: StateInfo): Promise<Output> {
  const stats = statsIfAny(path);
  // Such as /dev/stdout.
  if (isSameFile(statsOf(1), stats)) return standardOutput(state !== undefined);
  if (stats && !stats.isFile()) {
    const stream = createWriteStream(path);
    await once(stream, "open");
    return streamOutput(stream, path);
  }
  // That would be -o typed for --state.
  if (stats?.size && (await startsAsFilter(path))) {
    throw new Error(`${path}: is a filter file, so it will not be overwritten with lines`);
  }
  tidyOnSignals();
  const target = await realTarget(path);
  const lock = await progress
    .waitFor(path, (onWait) => Lock.take(target, { onWait }))
    .catch((error) => {
      if (!stats || error.code !== "EACCES") throw error;
      throw new Error(
        `${path}: cannot be replaced, since its folder may not be written: use > for -o`,
      );
    });
  return openLocked(path, lock, state);
}

export const namedOutput = (path: string, state?: StateInfo): Promise<Output> =>
  onFile(path, open(path, state));
