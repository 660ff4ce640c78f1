import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadFilter, saveFilter } from "@maybeset/files";
import { StaticFilter } from "@maybeset/static";
import writeFileAtomic from "write-file-atomic";

export type Cell = [row: string, column: string, value: string];

/** JSON keeps row "a:b" with column "c" apart from row "a" with column "b:c". */
const keyOf = (...names: string[]): string => JSON.stringify(names);

/** A table in files that never change, as in an LSM tree. Only their filters are in memory. */
export class Store {
  /** From oldest to newest. */
  readonly filters: StaticFilter[] = [];
  reads = 0;
  /** The reads that it would have made without the filters, and did not. */
  skipped = 0;
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(folder: string): Promise<Store> {
    const store = new Store(folder);
    const { length } = (await readdir(folder)).filter((name) => name.endsWith(".json"));
    for (let segment = 0; segment < length; segment++) {
      store.filters.push(await loadFilter(store.#path(segment, "maybeset"), { variant: "static" }));
    }
    return store;
  }

  /** Writes a new segment. Wait for one write before starting the next. */
  async write(cells: Cell[]): Promise<void> {
    const keys = cells.flatMap(([row, column]) => [keyOf(row), keyOf(row, column)]);
    const filter = StaticFilter.from(keys, { errorRate: 0.01 });
    // The filter first, so that a crash never leaves a segment without one.
    await saveFilter(this.#path(this.filters.length, "maybeset"), filter);
    await writeFileAtomic(this.#path(this.filters.length, "json"), JSON.stringify(cells));
    this.filters.push(filter);
  }

  /** The newest value of a cell. */
  async get(row: string, column: string): Promise<string | undefined> {
    for await (const cell of this.#cellsNear(keyOf(row, column))) {
      if (cell[0] === row && cell[1] === column) return cell[2];
    }
    return undefined;
  }

  /** The newest value of each column of a row. */
  async getRow(row: string): Promise<Map<string, string>> {
    const columns = new Map<string, string>();
    for await (const [name, column, value] of this.#cellsNear(keyOf(row))) {
      if (name === row && !columns.has(column)) columns.set(column, value);
    }
    return columns;
  }

  /** The cells of every segment that may hold the key, newest first. */
  async *#cellsNear(key: string): AsyncGenerator<Cell> {
    for (let segment = this.filters.length - 1; segment >= 0; segment--) {
      if (this.filters[segment].has(key)) {
        this.reads++;
        yield* JSON.parse(await readFile(this.#path(segment, "json"), "utf8")).reverse();
      } else {
        this.skipped++;
      }
    }
  }

  #path(segment: number, extension: string): string {
    return join(this.#folder, `${segment}.${extension}`);
  }
}
