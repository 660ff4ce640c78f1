import { damaged, type Hasher, type Loaded, type SaveData } from "@maybeset/core/internal";
import { keyCountOf, type Ribbon, ribbonOf } from "./ribbon/ribbon.js";
import { columnsOf } from "./ribbon/row.js";
import { indexOfValues, type SeekIndex, valuesOfIndex } from "./seekable/layout.js";
import { groupStartsOf } from "./seekable/write.js";
import { columnsAt, shapeOf } from "./shape.js";
import { SEEK_INDEX_TAG, STORED } from "./stored.js";

/** The whole state of a static filter. */
export interface StaticContents {
  readonly hasher: Hasher;
  readonly errorRate: number;
  readonly ribbon: Ribbon;
  /** Undefined unless the filter is seekable. */
  readonly seekIndex: SeekIndex | undefined;
}

export function savingOf({ hasher, errorRate, ribbon, seekIndex }: StaticContents): SaveData {
  const capacity = keyCountOf(ribbon);
  const parameters = { [SEEK_INDEX_TAG]: seekIndex && valuesOfIndex(seekIndex) };
  return { kind: STORED, hasher, capacity, errorRate, parameters, sections: [ribbon.words] };
}

export function contentsOfLoaded({ header, hasher, sections }: Loaded): StaticContents {
  const { capacity = 0, errorRate, parameters } = header;
  if (errorRate === undefined || sections.length !== 1) {
    throw damaged("its parameters are impossible");
  }
  const shape = shapeOf(capacity, errorRate);
  const indexValues = parameters[SEEK_INDEX_TAG];
  const seekIndex = indexValues && indexOfValues(indexValues, shape.shards, sections[0].length);
  const ribbon = ribbonOf(sections[0], seekIndex?.shardsPerPage);
  const fits =
    keyCountOf(ribbon) === capacity &&
    ribbon.shards === shape.shards &&
    ribbon.entries.every((entry, shard) => columnsOf(entry) === columnsAt(shape, shard));
  if (!fits) throw damaged("its shards do not fit its keys and its error rate");
  if (seekIndex && seekIndex.groupStarts.join() !== groupStartsOf(ribbon).join()) {
    throw damaged("its index does not fit its shards");
  }
  return { hasher, errorRate, ribbon, seekIndex };
}
