// What a variant can do. Code that serves several variants asks `kind.can`, and never tests whether
// a filter has a method.

import type { Batch } from "./batch/batch.js";
import type { Filter } from "./filter.js";
import type { Key } from "./keys/key.js";

/** What a kind's filters can do. */
export interface Abilities {
  /** They implement `Filter`. If this is false, they are built once from all their keys. */
  readonly add: boolean;
  /** They have `delete` and `deleteBatch`. */
  readonly delete: boolean;
  /** They have `union`. */
  readonly merge: boolean;
  /** They need no capacity, because their memory grows with their keys. */
  readonly grow: boolean;
  /** They forget a key after `windowMs`. */
  readonly expire: boolean;
  /**
   * They have `isFull`, and become full at their capacity or soon after it. In a filter that also
   * grows, the capacity is a ceiling. In one that grows but cannot fill up, it is a starting size.
   */
  readonly fillUp: boolean;
}

/** The members that an ability adds to a filter, for those abilities that shared code calls. */
interface Members {
  delete: { delete(key: Key): boolean; deleteBatch(batch: Batch): Uint8Array };
  fillUp: { isFull(): boolean };
}

/** The type of a filter whose kind has this ability. */
export type FilterThatCan<Ability extends keyof Members> = Filter & Members[Ability];

/** Asks `kind.can` about an ability, and narrows the type of a filter of that kind to match. */
export function filterCan<F, Ability extends keyof Members>(
  kind: { readonly can: Abilities },
  _filter: F,
  ability: Ability,
): _filter is F & FilterThatCan<Ability> {
  return kind.can[ability];
}
