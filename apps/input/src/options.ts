import type { KeySource } from "@maybeset/core";

/** What the user has said about the input. */
export interface ReadOptions {
  /** A label of the Encoding Standard, or `binary`. The default is `utf-8`. */
  readonly encoding?: string;
  readonly zeroTerminated?: boolean;
  /** Names in the header, or numbers from 1. Several make a compound key. */
  readonly columns?: readonly string[];
  /** Paths into each line of JSON, such as `event.id`. Several make a compound key. */
  readonly fields?: readonly string[];
  /** The input is CSV or TSV, whatever its name. */
  readonly csv?: boolean;
  /** One ASCII character. The default is worked out from the first rows. */
  readonly delimiter?: string;
  /** One ASCII character, or `none`. The default is `"`, unless the input proves to be plain TSV. */
  readonly quote?: string;
  /** One ASCII character, such as a backslash, that makes the next character ordinary text. */
  readonly escape?: string;
  /** How many lines come before the header or, without one, before the first record. */
  readonly skipLines?: number;
  /** False if no row names the columns. */
  readonly header?: boolean;
  /**
   * The columns or fields that the filter remembers. They apply if `columns` and `fields` are
   * empty.
   */
  readonly remembered?: KeySource;
  /** Trims each part of a key. A cell that holds only spaces then counts as empty. */
  readonly trim?: boolean;
  /**
   * Accepts keys that are not valid UTF-8. That is safe if keys are only compared with each other.
   */
  readonly anyBytes?: boolean;
}

export type Format = "lines" | "table" | "json";

/**
 * The options for one input, with its format and encoding resolved. It is plain data, so it can be
 * sent to a worker thread.
 */
export interface InputConfig extends ReadOptions {
  readonly name: string;
  readonly format: Format;
  /**
   * The encoding of the bytes that the reader gets. It is `utf-8` or `binary`, except for a table
   * in a legacy encoding, which is not converted.
   */
  readonly encoding: string;
}

export function formatOf(name: string, options: ReadOptions): Format {
  const { fields, columns, csv, delimiter, quote, header, zeroTerminated } = options;
  if (fields?.length) return "json";
  if (columns?.length || csv || delimiter || quote || options.escape || header === false)
    return "table";
  return /\.[ct]sv(\.gz)?$/i.test(name) && !zeroTerminated ? "table" : "lines";
}
