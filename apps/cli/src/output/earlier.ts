// What an output file holds already, as after an earlier run with `>>`.

import { closeSync, openSync, readSync } from "node:fs";
import { createReader, type Decoded, decode, type Head, type ReadOptions } from "@maybeset/input";
import { statsIfAny } from "../stats.js";
import { node } from "../threads/platform.js";

export interface Earlier {
  readonly encoding: string;
  /** Undefined unless it starts as a table that has the key's columns. */
  readonly head: Head | undefined;
  /** Its last record has no ending, as `kill -9` or an editor may leave it. */
  readonly isUnended: boolean;
}

const START_BYTES = 2 ** 18;

function readEnds(path: string, size: number): Uint8Array[] {
  const fd = openSync(path, "r");
  const readAt = (position: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(fd, bytes, 0, length, position));
  };
  try {
    return [readAt(0, START_BYTES), readAt(Math.max(0, size - 2), 2)];
  } finally {
    closeSync(fd);
  }
}

async function headOf({ chunks, config }: Decoded): Promise<Head | undefined> {
  const reader = await createReader(config, node);
  for await (const chunk of chunks) for (const { head } of reader.read(chunk)) return head;
  for (const { head } of reader.read()) return head;
  return undefined;
}

/** Reads it as an input of this name is read. Undefined if it is missing, empty or unreadable. */
export async function readEarlier(
  path: string | undefined,
  name: string,
  options: ReadOptions,
): Promise<Earlier | undefined> {
  const size = path && Number(statsIfAny(path)?.size);
  if (!size) return undefined;
  try {
    const [start, end] = readEnds(path, size);
    async function* chunks(): Decoded["chunks"] {
      yield start;
    }
    const source = await decode(chunks(), name, options, node);
    const isTable = source.config.format === "table";
    const head = isTable ? await headOf(source).catch(() => undefined) : undefined;
    const last = end.at(source.encoding === "utf-16le" ? -2 : -1) as number;
    const endings = options.zeroTerminated ? [0] : [0x0a, 0x0d];
    return {
      encoding: source.encoding,
      head: head?.bytes.length ? head : undefined,
      isUnended: !endings.includes(last),
    };
  } catch {
    return undefined;
  }
}
