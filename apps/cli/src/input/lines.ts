import { aboutFile } from "../failure.js";
import type { InputOptions } from "../options.js";
import type { Progress } from "../output/progress.js";
import { notDecodable } from "./advice.js";
import { decode, Undecodable } from "./decode.js";
import { abandon, CHUNK_BYTES, chunksOf, type Source } from "./sources.js";
import { type Lines, Splitter } from "./splitter.js";

/** The keys of every source in order, as they arrive. A batch is valid until the next is asked for. */
export async function* readLines(
  sources: readonly Source[],
  options: InputOptions,
  progress: Progress,
): AsyncGenerator<Lines> {
  for (const source of sources) {
    const splitter = new Splitter(source.name, options);
    const counted = (lines: Lines): Lines => {
      progress.count(lines.starts.length);
      return lines;
    };
    try {
      for await (const chunk of await decode(chunksOf(source), source.name, options.encoding)) {
        for (let at = 0; at < chunk.length; at += CHUNK_BYTES) {
          yield counted(splitter.push(chunk.subarray(at, at + CHUNK_BYTES)));
        }
      }
      yield counted(splitter.end());
    } catch (error) {
      if (error instanceof Undecodable) throw splitter.refusal(notDecodable(options.encoding));
      throw aboutFile(source.name, error);
    } finally {
      abandon(source);
    }
  }
}
