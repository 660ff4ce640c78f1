// Works out from a table's first rows what its delimiter is, and where its records begin.

import { join } from "../bytes/join.js";
import { InputError } from "../error.js";
import type { Settings } from "../options.js";
import type { Position } from "../records/splitter.js";
import { indexOfColumn, isNumber, likelyHeader, namedHeader } from "./header.js";
import { type Row, SAMPLE_ROWS, type Sample, takeSample } from "./sample.js";

export interface Layout {
  readonly delimiter: number;
  readonly isSpaced: boolean;
  /** Of the key's columns. Empty if the whole record is the key. */
  readonly indexes: readonly number[];
  /** As it is written, or empty. */
  readonly header: Uint8Array;
}

/** What stands above a table's records. */
export interface Head {
  /** Any `sep=` line and title rows, and the header. */
  readonly bytes: Uint8Array;
  /** Undefined if there is no header. */
  readonly names: readonly string[] | undefined;
  readonly delimiter: number;
}

export interface Start {
  readonly layout: Layout;
  readonly head: Head;
  /** Of the first record. */
  readonly position: Position;
}

const [TAB, COMMA, SEMICOLON, BAR] = Array.from("\t,;|", (sign) => sign.charCodeAt(0));
/** For a table of one column, whose cells may hold any of the others. */
const NO_DELIMITER = 0x0a;
const NOTHING = new Uint8Array(0);
/** The first rows are looked at again as each chunk comes, so they cannot be of any length. */
const MAX_SAMPLE_BYTES = 2 ** 22;
/** How many rows a slow stream has to bring before a lone cell is known not to be a title. */
const TITLE_ROWS = 4;
/** Excel's way of naming the delimiter. */
const SEP_LINE = /^"?sep=([^\r\n\x80-\uffff])"?(\r\n|\n|\r)/i;

/** How much of a sample has one number of cells, if that is more than one: from 0 to 1. */
function evenness({ rows }: Sample): number {
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  if (first < 0) return 0;
  const body = rows.slice(first);
  const like = (row: Row): Row[] => body.filter(({ cells }) => cells.length === row.cells.length);
  const [most] = body.map(like).sort((a, b) => b.length - a.length);
  const isChance = most.length < Math.min(2, rows.length) || 2 * most.length < body.length;
  if (isChance || most[0].cells.length === 1) {
    // Ragged rows count for little, and only if most of them have the delimiter.
    const split = body.filter(({ cells }) => cells.length > 1).length / rows.length;
    return split > 0.5 ? split / SAMPLE_ROWS : 0;
  }
  // A quote left at the edge of a cell is a sign of the wrong delimiter.
  const stray = most.filter(({ cells }) => cells.some((cell) => /^"|"$/.test(cell))).length;
  return (most.length - stray / 2) / rows.length;
}

/** Of samples that are equally even, the first wins. */
function mostEven(samples: readonly Sample[], mustBeSure: boolean): Sample {
  const scores = samples.map(evenness);
  const best = Math.max(...scores);
  const equals = samples.filter((_, i) => scores[i] === best);
  if (best === 0) return samples[0];
  const has = (sign: number): Sample | undefined => equals.find((one) => one.delimiter === sign);
  if (mustBeSure && !has(TAB) && has(COMMA) && has(SEMICOLON)) {
    const cause = "has both commas and semicolons in every row, and either may be its delimiter";
    throw new InputError("unclear-delimiter", cause);
  }
  return has(TAB) ?? equals[0];
}

/** The sample and the row in which the names come first, and there, among the most cells. */
function findNames(samples: readonly Sample[], names: string[]): [Sample, number] | undefined {
  const found = samples
    .map((sample): [Sample, number] => [sample, namedHeader(sample.rows, names)])
    .filter(([, i]) => i >= 0);
  const isLone = ([{ rows }, i]: [Sample, number]): number => Number(rows[i].filled === 1);
  return found.sort(
    (a, b) =>
      isLone(a) - isLone(b) ||
      a[0].rows[a[1]].line - b[0].rows[b[1]].line ||
      b[0].rows[b[1]].cells.length - a[0].rows[a[1]].cells.length,
  )[0];
}

function delimitersFor({ name }: Settings, bytes: Uint8Array): number[] {
  const usual = /\.tsv(\.gz)?$/i.test(name) ? TAB : COMMA;
  const others = [TAB, COMMA, SEMICOLON, BAR].filter((one) => one !== usual && bytes.includes(one));
  return [usual, ...others];
}

/** True if the first rows are written as `a, b, c`, with a space before every unquoted cell. */
function isSpaced(bytes: Uint8Array, delimiter: number): boolean {
  const unquoted = String.fromCharCode(...bytes.subarray(0, 1024)).replace(/"[^"]*("|$)/g, '"');
  const [, ...cells] = unquoted.split(String.fromCharCode(delimiter));
  return cells.some((cell) => cell[0] === " ") && cells.every((cell) => /^([ "\r\n]|$)/.test(cell));
}

/** The sample to go by and the index of its header or -1, if enough rows have come to tell. */
function choose(
  samples: readonly Sample[],
  isComplete: boolean,
  { columns = [], header }: Settings,
): [Sample, number] | undefined {
  const rows = Math.max(...samples.map((sample) => sample.rows.length));
  const hasEnough = (count: number): boolean => isComplete || rows >= count;
  if (columns.length === 0 || header === false) {
    return hasEnough(1) ? [mostEven(samples, columns.length > 0), -1] : undefined;
  }
  const names = columns.filter((column) => !isNumber(column));
  if (names.length > 0) {
    const found = findNames(samples, names);
    if (found) return found[0].rows[found[1]].filled > 1 || hasEnough(2) ? found : undefined;
    if (!hasEnough(SAMPLE_ROWS)) return undefined;
  }
  if (!hasEnough(samples.some((sample) => evenness(sample) === 1) ? 2 : TITLE_ROWS)) return;
  const sample = mostEven(samples, names.length === 0);
  return [sample, evenness(sample) > 0 ? likelyHeader(sample.rows) : Math.min(0, rows - 1)];
}

/** Undefined until enough of the table's first `bytes` have come. `isWhole` if there are no more. */
export function findLayout(
  bytes: Uint8Array,
  isWhole: boolean,
  settings: Settings,
  Decoder: typeof TextDecoder | undefined,
): Start | undefined {
  const { encoding, columns = [] } = settings;
  const decoder = Decoder ? new Decoder(encoding) : new TextDecoder();
  const opening = String.fromCharCode(...bytes.subarray(0, 10));
  const [sepLine = "", sep, sepEnding = "\n"] = SEP_LINE.exec(opening) ?? [];
  const body = bytes.subarray(sepLine.length);
  const top = { line: sep ? 2 : 1, ending: Array.from(sepEnding, (one) => one.charCodeAt(0)) };

  const named = (settings.delimiter ?? sep)?.charCodeAt(0);
  const endings = encoding === "binary" ? "binary" : "text";
  const samples = (named === undefined ? delimitersFor(settings, body) : [named]).map((delimiter) =>
    takeSample(
      body,
      isWhole,
      { endings, delimiter, isSpaced: isSpaced(body, delimiter), keepsEndings: true },
      decoder,
      top,
    ),
  );
  const isComplete = isWhole || body.length > MAX_SAMPLE_BYTES || samples.every((one) => one.error);
  const choice = choose(samples, isComplete, settings);
  if (!choice) return undefined;

  const [{ rows, error, ...sample }, at] = choice;
  const header: Row | undefined = rows[at];
  if (rows.length === 0 && columns.length > 0 && (error || !isWhole)) {
    throw error ?? new InputError("too-long", "has no whole row in its first 4 MiB");
  }
  const isOneColumn = header?.cells.length === 1 && named === undefined;
  const delimiter = isOneColumn ? NO_DELIMITER : sample.delimiter;
  if (delimiter >= 0x40 && /^(shift_jis|gb|big5|euc-kr)/.test(encoding)) {
    const sign = String.fromCharCode(delimiter);
    throw new InputError(
      "hidden-delimiter",
      `has ${sign} between cells, which is also a byte of some letters in ${encoding}`,
    );
  }
  const width = header?.cells.length ?? Math.max(...rows.map(({ cells }) => cells.length));
  const indexes =
    rows.length === 0 ? [] : columns.map((column) => indexOfColumn(column, width, header?.cells));
  const above = bytes.subarray(
    0,
    sepLine.length + (header ? header.start + header.bytes.length : 0),
  );
  return {
    layout: {
      delimiter,
      isSpaced: sample.isSpaced && !isOneColumn,
      indexes,
      header: header?.bytes ?? NOTHING,
    },
    head: {
      bytes: join(above, Uint8Array.from(header?.ending ?? [])),
      names: header?.cells,
      delimiter,
    },
    position: header ? { line: header.nextLine, ending: header.ending } : top,
  };
}
