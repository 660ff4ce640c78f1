// A filter's own memory, read cell by cell.

import { BitArray, type Filter, type Layout, positionCount } from "@maybeset/core";
import { contentsOf, type Table, type TableContents } from "@maybeset/core/internal";

export interface Cells {
  readonly layout: Layout;
  /** The bit or the counter at each position. */
  readonly values: Uint8Array;
}

function tablesOf(filter: Filter): readonly Table[] {
  return contentsOf<TableContents>(filter)?.tables ?? [];
}

function bytesOf({ words }: Table): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}

/** The cells of a filter, or of each layer of a scalable one. */
export function cellsOf(filter: Filter): Cells[] {
  return tablesOf(filter).map((table) => {
    const { bits } = table.cell;
    const values = new Uint8Array(positionCount(table)).map(
      (_, position) =>
        (table.words[(position * bits) >>> 5] >>> (position * bits)) & (2 ** bits - 1),
    );
    return { layout: table.spec.layout, values };
  });
}

/** Does to a standard filter what the library never would. */
export function clearBits(filter: Filter, positions: readonly number[]): void {
  const bytes = bytesOf(tablesOf(filter)[0]);
  const bits = BitArray.fromBytes(bytes);
  for (const position of positions) bits.clear(position);
  bytes.set(bits.toBytes());
}
