// The output that -o names.

import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { Draft, Lock, realTarget, startsAsFilter } from "@maybeset/files/internal";
import { onFile } from "../failure.js";
import { tidyOnSignals } from "../signals.js";
import { isSameFile, statsIfAny, statsOf } from "../stats.js";
import { FileOutput, type Output, StreamOutput, standardOutput } from "./output.js";
import type { Progress } from "./progress.js";

/** It takes the old file's place at the end, so a run may read that file, and one that fails leaves it. */
class Replacement extends FileOutput {
  readonly isDraft = true;
  readonly #name: string;
  readonly #lock: Lock;
  readonly #draft: Draft;
  #isDurable = false;

  constructor(name: string, lock: Lock, draft: Draft) {
    super(draft.file.fd, name);
    this.#name = name;
    this.#lock = lock;
    this.#draft = draft;
  }

  override sync(): Promise<void> {
    this.#isDurable = true;
    return super.sync();
  }

  override async end(): Promise<void> {
    await super.end();
    await onFile(this.#name, this.#draft.commit(this.#isDurable));
    this.#lock.release();
  }
}

async function open(path: string, progress: Progress): Promise<Output> {
  const stats = statsIfAny(path);
  // Such as /dev/stdout.
  if (isSameFile(statsOf(1), stats)) return standardOutput();
  if (stats && !stats.isFile()) {
    const stream = createWriteStream(path);
    await once(stream, "open");
    return new StreamOutput(stream, path);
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
  return new Replacement(path, lock, await Draft.start(lock));
}

export const namedOutput = (path: string, progress: Progress): Promise<Output> =>
  onFile(path, open(path, progress));
