// Puts the chosen records of all sources together as one file, in the manner of the first.

import { isUtf8 } from "node:buffer";
import { type Decoded, foldName, type Head } from "@maybeset/input";
import type { Earlier } from "./appending.js";
import { inKeyOrder } from "./order.js";
import type { HashedRows } from "./scan.js";

export interface Selection {
  /** Whole records, after any byte-order mark and header that are due. */
  readonly bytes: Uint8Array;
  readonly count: number;
  /** Where the last record starts. */
  readonly lastAt: number;
}

/** Up to this many bytes, a loop is quicker than a call to `copyWithin`. */
const SHORT_RUN = 16;
const MARK = Buffer.from("\ufeff");

function move(bytes: Uint8Array, to: number, start: number, end: number): number {
  if (end - start > SHORT_RUN) {
    if (to !== start) bytes.copyWithin(to, start, end);
  } else {
    for (let i = 0; i < end - start; i++) bytes[to + i] = bytes[start + i];
  }
  return to + end - start;
}

/** Closes up the records whose answer is `wanted` where they lie, neighbours in one move. */
function closeUp(
  { bytes, starts, stops }: HashedRows,
  answers: Uint8Array,
  wanted: number,
): Selection {
  let count = 0;
  let length = 0;
  let runStart = 0;
  let runEnd = 0;
  let last = 0;
  for (let i = 0; i < answers.length; i++) {
    if (answers[i] !== wanted) continue;
    last = starts[i];
    if (last !== runEnd) {
      length = move(bytes, length, runStart, runEnd);
      runStart = last;
    }
    runEnd = stops[i];
    count++;
  }
  length = move(bytes, length, runStart, runEnd);
  return { bytes: bytes.subarray(0, length), count, lastAt: length - (runEnd - last) };
}

/** An answer for every record, from those for the records that have keys. */
function withAnswers(answers: Uint8Array, keyless: readonly number[], answer: number): Uint8Array {
  const all = new Uint8Array(answers.length + keyless.length);
  for (let i = 0, skipped = 0; i < all.length; i++) {
    if (skipped < keyless.length && keyless[skipped] === i) {
      all[i] = answer;
      skipped++;
    } else all[i] = answers[i - skipped];
  }
  return all;
}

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

export class Printout {
  /** The first source that had anything in it. */
  #first: Decoded | undefined;
  #head: Head | undefined;
  #opening: Uint8Array | undefined;
  readonly #earlier: Earlier | undefined;
  readonly #hasState: boolean;

  /** A state makes one list of the records of several runs, so they must fit under one header. */
  constructor(earlier: Earlier | undefined, hasState: boolean) {
    this.#earlier = earlier;
    this.#hasState = hasState;
  }

  /** Takes note of each batch in turn. Throws if it cannot go under what has been printed. */
  admit(source: Decoded, { head, starts }: HashedRows): void {
    if (starts.length === 0 && !head?.bytes.length) return;
    const first = this.#first ?? this.#begin(source, head);
    const { name, encoding, columns } = source.settings;
    const difference =
      encoding !== first.settings.encoding
        ? "has another encoding than"
        : columns?.length && differenceOf(head, this.#head);
    if (!difference) return;
    throw new Error(
      `${name}: ${difference} ${first.settings.name}, so their records cannot be printed as ` +
        "one file: run each on its own (dedupe --state remembers keys from one run to the next)",
    );
  }

  /** Settles what goes above the first record. */
  #begin(source: Decoded, head: Head | undefined): Decoded {
    const { name, format, zeroTerminated } = source.settings;
    // Without a state, lines are only printed, as by grep.
    const earlier = format !== "lines" || this.#hasState ? this.#earlier : undefined;
    const difference = differenceOf(head, earlier?.head);
    if (difference && this.#hasState) {
      throw new Error(`${name}: ${difference} the file that it is added to: write to another file`);
    }
    // The file's own byte-order mark says whether it goes on in UTF-16.
    this.#first = { ...source, encoding: earlier?.encoding ?? source.encoding };
    this.#head = head;
    const opening: Uint8Array[] = [];
    if (earlier?.isUnended) opening.push(Uint8Array.of(zeroTerminated ? 0 : 0x0a));
    if (!earlier && source.isMarked && format !== "lines") opening.push(MARK);
    if (head && (difference || !earlier?.head)) opening.push(head.bytes);
    if (opening.length > 0) this.#opening = this.#encode(Buffer.concat(opening));
    return this.#first;
  }

  /** Overwrites the rows. */
  select(rows: HashedRows, given: Uint8Array, wanted: number, withKeyless: boolean): Selection {
    const { keyless, places } = rows;
    const answers = places ? inKeyOrder(given, places) : given;
    const other = withKeyless ? wanted : wanted ^ 1;
    const all = keyless.length > 0 ? withAnswers(answers, keyless, other) : answers;
    const chosen = closeUp(rows, all, wanted);
    const { count } = chosen;
    const bytes = this.#encode(chosen.bytes);
    const lastAt = bytes.length - this.#encode(chosen.bytes.subarray(chosen.lastAt)).length;
    const opening = this.#opening;
    this.#opening = undefined;
    if (!opening) return { bytes, count, lastAt };
    return {
      bytes: Buffer.concat([opening, bytes]),
      count,
      lastAt: count && opening.length + lastAt,
    };
  }

  /** Records that came as UTF-16 go out as that. Any others are as they came already. */
  #encode(bytes: Uint8Array): Uint8Array {
    const first = this.#first;
    if (!first?.encoding.startsWith("utf-16") || first.settings.format === "lines") return bytes;
    if (!isUtf8(bytes)) {
      throw new Error(
        `text that is not UTF-8 cannot be printed as UTF-16, as ${first.settings.name} is`,
      );
    }
    const wide = Buffer.from(Buffer.from(bytes).toString(), "utf16le");
    return first.encoding === "utf-16be" ? wide.swap16() : wide;
  }
}
