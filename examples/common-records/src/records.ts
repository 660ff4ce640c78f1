import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

async function* textOf(path: string): AsyncGenerator<string> {
  // It drops a byte-order mark. Were it lenient, different records could decode alike.
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of createReadStream(path)) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The lines of a UTF-8 file, but for the empty ones. */
export async function* recordsOf(path: string): AsyncGenerator<string> {
  if (!(await stat(path)).isFile()) throw new Error(`${path} is not a regular file`);
  const lines = createInterface({ input: Readable.from(textOf(path)), crlfDelay: Infinity });
  for await (const line of lines) if (line !== "") yield line;
}
