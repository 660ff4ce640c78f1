import {
  damaged,
  type Hasher,
  type Loaded,
  type Saving,
  type StoredKind,
} from "@maybeset/core/internal";
import { entriesOf, keyCountOf, type Ribbon, ribbonOf } from "./ribbon/ribbon.js";
import { columnsOf } from "./ribbon/row.js";
import { columnsAt, shapeOf } from "./shape.js";

export const STORED: StoredKind = { id: 4, name: "static", tags: [] };

/** All that a static filter is. */
export interface Sealed {
  readonly hasher: Hasher;
  readonly errorRate: number;
  readonly ribbon: Ribbon;
}

export function saveSealed({ hasher, errorRate, ribbon }: Sealed): Saving {
  const capacity = keyCountOf(ribbon);
  return { kind: STORED, hasher, capacity, errorRate, parameters: {}, sections: [ribbon.words] };
}

export function loadedSealed({ header, hasher, sections }: Loaded): Sealed {
  const { capacity = 0, errorRate } = header;
  if (errorRate === undefined || sections.length !== 1) {
    throw damaged("its parameters are impossible");
  }
  const ribbon = ribbonOf(sections[0]);
  const shape = shapeOf(capacity, errorRate);
  const fits =
    keyCountOf(ribbon) === capacity &&
    ribbon.shards === shape.shards &&
    entriesOf(ribbon).every((entry, shard) => columnsOf(entry) === columnsAt(shape, shard));
  if (!fits) throw damaged("its shards do not fit its keys and its error rate");
  return { hasher, errorRate, ribbon };
}
