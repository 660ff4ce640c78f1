// Cuts an input into parts that different threads can scan, in shared memory.

import type { Decoded, InputConfig } from "@maybeset/input";
import { copyInto, type SharedBuffers } from "../threads/memory.js";

export interface CutOptions {
  readonly partBytes: number;
  /** It is a pipe or a terminal, whose next bytes may be long in coming. */
  readonly isLive: boolean;
}

/** A chunk this large shows that the writer of a pipe is ahead, so more is worth a short wait. */
const BUSY_BYTES = 2 ** 15;
const WAIT_MS = 5;
const NEAR_BYTES = 2 ** 14;
const AFTER_CELL = Buffer.from(",;|\t\r\n");

function isLate(next: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MS, true);
    const arrived = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    next.then(arrived, arrived);
  });
}

export const separatorOf = ({ zeroTerminated }: InputConfig): number => (zeroTerminated ? 0 : 0x0a);

/**
 * The end of the last line, or 0. A table's line is passed over if it seems to end inside a quoted
 * cell, because the last quote before that ends no cell. A wrong guess costs only time.
 */
function lastEnd(bytes: Buffer, config: InputConfig): number {
  const last = bytes.lastIndexOf(separatorOf(config)) + 1;
  for (let end = last; config.format === "table" && end > 0 && last - end < NEAR_BYTES; ) {
    const quote = bytes.lastIndexOf('"', end - 1);
    if (quote < 0 || AFTER_CELL.includes(bytes[quote + 1])) return end;
    end = bytes.lastIndexOf(0x0a, quote) + 1;
  }
  return last;
}

/** Each part ends with a line, if it has one. A regular file is always cut in the same places. */
export async function* cutParts(
  { chunks, config }: Decoded,
  { partBytes, isLive }: CutOptions,
  buffers: SharedBuffers,
): AsyncGenerator<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  let buffer = buffers.take(partBytes);
  let length = 0;
  function cut(): Uint8Array {
    const filled = Buffer.from(buffer, 0, length);
    const end = lastEnd(filled, config) || length;
    buffer = buffers.take(partBytes);
    length = copyInto(buffer, 0, filled.subarray(end)).length;
    return filled.subarray(0, end);
  }
  try {
    for (;;) {
      const next = iterator.next();
      while (isLive && length > 0 && (await isLate(next))) yield cut();
      const { done, value: chunk } = await next;
      if (done) return;
      for (let at = 0; at < chunk.length; ) {
        const piece = copyInto(buffer, length, chunk.subarray(at, at + partBytes - length));
        at += piece.length;
        length += piece.length;
        if (length === partBytes) yield cut();
      }
      if (isLive && length > 0 && chunk.length < BUSY_BYTES) yield cut();
    }
  } finally {
    // Also before an error, so that the reader can tell on which line that came.
    if (length > 0) yield new Uint8Array(buffer, 0, length);
  }
}
