// Prints the records of all sources as one file, under the header and in the encoding of the first.

import { isUtf8 } from "node:buffer";
import type { Hasher } from "@maybeset/core/internal";
import { type Decoded, foldName, type Head } from "@maybeset/input";
import { type InputOptions, readOptionsOf } from "../input/options.js";
import type { Batch } from "../input/read.js";
import type { Source } from "../input/sources.js";
import { progress } from "../progress.js";
import type { Selection } from "../threads/select.js";
import { type Earlier, readEarlier } from "./earlier.js";
import type { StateInfo } from "./named.js";
import { type Output, standardOutput } from "./output.js";
import { WatchedOutput } from "./watched.js";

export interface PrintOptions extends InputOptions {
  readonly output?: string;
  readonly repeats?: string;
}

interface Printing {
  readonly sources: readonly Source[];
  readonly options: InputOptions;
  readonly store: { readonly hasher: Hasher };
}

const MARK = Buffer.from("\ufeff");

const columnsOf = ({ names, delimiter }: Head): string =>
  JSON.stringify([names?.map(foldName), delimiter]);

/** How one table's header differs from another's, in words that the other's name completes. */
function differenceOf(head: Head | undefined, other: Head | undefined): string | undefined {
  if (!head || !other || columnsOf(head) === columnsOf(other)) return undefined;
  const names = (head.names ?? []).slice(0, 20).map((one) => JSON.stringify(one));
  return head.delimiter === other.delimiter || head.names?.length !== other.names?.length
    ? `has the columns ${names.join(", ")}, unlike`
    : "has another delimiter than";
}

export class Printer {
  readonly output: Output;
  /** How many records have been printed. */
  count = 0;
  /** The first source that had anything in it. */
  #first: Decoded | undefined;
  #head: Head | undefined;
  #opening: Uint8Array | undefined;
  readonly #earlier: Earlier | undefined;
  readonly #hasState: boolean;

  /** The path `-` is standard output. */
  static async open(
    path: string,
    { sources, options, store }: Printing,
    state?: StateInfo,
  ): Promise<Printer> {
    if (path === "-") progress.expectRecords();
    const hasState = state !== undefined;
    const output =
      path === "-"
        ? standardOutput(hasState)
        : await (await import("./named.js")).namedOutput(path, state);
    const readOptions = readOptionsOf(options, store.hasher.source);
    const earlier = await readEarlier(output.earlierPath, sources[0].name, readOptions);
    const isWatched = hasState && !output.isFile;
    return new Printer(isWatched ? new WatchedOutput(output) : output, earlier, hasState);
  }

  /** A state makes one list of the records of several runs, so they must fit under one header. */
  constructor(output: Output, earlier: Earlier | undefined, hasState: boolean) {
    this.output = output;
    this.#earlier = earlier;
    this.#hasState = hasState;
  }

  /**
   * Takes note of each batch in turn. Throws if it cannot go under what has been printed. True if
   * its records are a guessed head that the output has already; any other guess was a record.
   */
  admit({ source, records: { head, starts } }: Batch): boolean {
    if (starts.length === 0 && !head?.bytes.length) return false;
    const first = this.#first ?? this.#begin(source, head);
    const { name, encoding, columns } = source.config;
    const difference =
      encoding !== first.config.encoding
        ? "has another encoding than"
        : columns?.length && differenceOf(head, this.#head);
    if (!difference) return head?.isGuess === true && !differenceOf(head, this.#head);
    throw new Error(
      `${name}: ${difference} ${first.config.name}, so their records cannot be printed as ` +
        "one file: run each on its own (dedupe --state remembers keys from one run to the next)",
    );
  }

  /** Settles what goes above the first record. */
  #begin(source: Decoded, head: Head | undefined): Decoded {
    const { name, format, zeroTerminated } = source.config;
    // Without a state, lines are only printed, as by grep.
    const earlier = format !== "lines" || this.#hasState ? this.#earlier : undefined;
    const difference = differenceOf(head, earlier?.head);
    const isRecord = head?.isGuess && difference && this.#hasState;
    if (difference && this.#hasState && source.config.columns?.length) {
      throw new Error(`${name}: ${difference} the file that it is added to: write to another file`);
    }
    // The file's own byte-order mark says whether it goes on in UTF-16.
    this.#first = { ...source, encoding: earlier?.encoding ?? source.encoding };
    this.#head = isRecord ? earlier?.head : head;
    const opening: Uint8Array[] = [];
    if (earlier?.isUnended) opening.push(Uint8Array.of(zeroTerminated ? 0 : 0x0a));
    if (!earlier && source.hasBom && format !== "lines") opening.push(MARK);
    if (head && !isRecord && (difference || !earlier?.head)) opening.push(head.bytes);
    if (opening.length > 0) this.#opening = this.#encode(Buffer.concat(opening));
    return this.#first;
  }

  /** Puts any byte-order mark and header that are due before the records. */
  async print(chosen: Selection): Promise<void> {
    const records = this.#encode(chosen.bytes);
    const bytes = this.#opening ? Buffer.concat([this.#opening, records]) : records;
    this.#opening = undefined;
    if (bytes.length === 0) return;
    const lastBytes = this.#encode(chosen.bytes.subarray(chosen.lastAt)).length;
    await this.output.write(bytes, chosen.count && bytes.length - lastBytes);
    this.count += chosen.count;
  }

  /** Records that came as UTF-16 go out as that. Any others are as they came already. */
  #encode(bytes: Uint8Array): Uint8Array {
    const first = this.#first;
    if (!first?.encoding.startsWith("utf-16") || first.config.format === "lines") return bytes;
    if (!isUtf8(bytes)) {
      throw new Error(
        `text that is not UTF-8 cannot be printed as UTF-16, as ${first.config.name} is`,
      );
    }
    const wide = Buffer.from(Buffer.from(bytes).toString(), "utf16le");
    return first.encoding === "utf-16be" ? wide.swap16() : wide;
  }
}
