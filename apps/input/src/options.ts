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
  /** One ASCII character that takes away the meaning of the next, such as a backslash. */
  readonly escape?: string;
  /** How many lines come before the header or, without one, before the first record. */
  readonly skipLines?: number;
  /** False if no row names the columns. */
  readonly header?: boolean;
  /** What the filter remembers of its keys. It stands in for `columns` and `fields`. */
  readonly remembered?: KeySource;
  /** Keys will be trimmed. So each part of a compound key is, and a cell of spaces is empty. */
  readonly trim?: boolean;
  /** Keys need not be UTF-8, since they are only compared with each other. */
  readonly anyBytes?: boolean;
}

export type Format = "lines" | "table" | "json";

/** How to read one input, once it is decoded. Plain data, which can go to another thread. */
export interface Settings extends ReadOptions {
  readonly name: string;
  readonly format: Format;
  /** Of the decoded bytes: `utf-8`, `binary`, or that of a table which is read as it lies. */
  readonly encoding: string;
}

export function formatOf(name: string, options: ReadOptions): Format {
  const { fields, columns, csv, delimiter, quote, header, zeroTerminated } = options;
  if (fields?.length) return "json";
  if (columns?.length || csv || delimiter || quote || options.escape || header === false)
    return "table";
  return /\.[ct]sv(\.gz)?$/i.test(name) && !zeroTerminated ? "table" : "lines";
}
