// Reads bytes as the command does, in chunks that are cut where a test says.

import { createReader, decode } from "@maybeset/input";
import { portable } from "../dist/bytes/portable.js";

export const latin1 = (text) => Buffer.from(text, "latin1");

const slices = (bytes, starts, ends) =>
  Array.from(starts, (start, i) => Buffer.from(bytes.subarray(start, ends[i])).toString());

/** With `handsOver`, a new reader takes over at every cut, as one in another thread would. */
export async function read(input, { name = "keys", cuts = [], handsOver, ...options } = {}) {
  const bytes = Buffer.from(input);
  async function* pieces() {
    for (const [i, end] of [...cuts, bytes.length].entries()) {
      yield bytes.subarray(cuts[i - 1] ?? 0, end);
    }
  }
  const { chunks, config } = await decode(pieces(), name, options, portable);
  let reader = await createReader(config, portable);
  const result = { keys: [], records: [], keyless: [], head: "", hasSpaces: false };
  const take = (chunk?) => {
    for (const rows of reader.read(chunk)) {
      if (rows.head) result.head += Buffer.from(rows.head.bytes);
      const records = slices(rows.bytes, rows.starts, rows.stops);
      result.keyless.push(...rows.keyless.map((i) => records[i]));
      result.records = result.records.concat(records);
      result.keys = result.keys.concat(slices(rows.keys.bytes, rows.keys.starts, rows.keys.ends));
      result.hasSpaces ||= rows.hasSpaces;
    }
  };
  try {
    for await (const chunk of chunks) {
      take(chunk);
      if (handsOver) reader = await createReader(config, portable, structuredClone(reader.save()));
    }
  } catch (error) {
    throw reader.locate(error);
  }
  take();
  return result;
}

export const keysIn = async (input, options?) => (await read(input, options)).keys;

/** The result, or what was refused. */
export const outcome = (input, options?) =>
  read(input, options).catch(({ problem, line, message, remedies }) => ({
    problem,
    line,
    message,
    remedies,
  }));

/** Each single cut, and then all at once. */
export function everyCut(input) {
  const all = Array.from({ length: Math.max(Buffer.from(input).length - 1, 0) }, (_, i) => i + 1);
  return [...all.map((cut) => [cut]), all];
}
