import { hashAll, hasherOf } from "@maybeset/core/internal";
import { CuckooFilter } from "@maybeset/cuckoo";
import {
  countBefore,
  isDivisible,
  putShare,
  shareBounds,
  sortByCell,
  takeShare,
} from "@maybeset/cuckoo/internal";
import { expect, it } from "vitest";

const create = () => new CuckooFilter({ errorRate: 1e-9 });
const ids = (count, from) => Int32Array.from({ length: count }, (_, i) => from + i);

it.for([2, 3, 8])("%i shares grow into the table that one filter makes", (count) => {
  const whole = create();
  whole.addIfAbsentBatch(ids(300_000, 0));
  const divided = whole.clone();
  const bounds = shareBounds(divided, count);
  expect(bounds.length).toBeGreaterThan(2);
  const { words, hasher } = hashAll("test", ids(400_000, 200_000), hasherOf(whole));
  const [sorted, places] = [new Int32Array(words.length), new Int32Array(words.length / 4)];
  sortByCell(words, sorted, places);
  const inOrder = whole.clone().addIfAbsentBatch({ words, hasher });
  const answers = whole.addIfAbsentBatch({ words: sorted, hasher });
  expect(places.every((place, key) => answers[place] === inOrder[key])).toBe(true);

  for (const [i, to] of bounds.slice(1).entries()) {
    const from = bounds[i];
    const other = create();
    putShare(other, structuredClone(takeShare(divided, from, to)));
    const own = sorted.subarray(4 * countBefore(sorted, from), 4 * countBefore(sorted, to));
    other.addIfAbsentBatch({ words: own, hasher });
    putShare(divided, takeShare(other, from, to));
  }
  expect(divided.estimatedKeyCount()).toBe(whole.estimatedKeyCount());
  expect(Buffer.from(divided.toBytes()).equals(whole.toBytes())).toBe(true);
});

it("does not divide a filter with a ceiling", () => {
  expect(isDivisible(create())).toBe(true);
  expect(isDivisible(new CuckooFilter({ errorRate: 1e-9, capacity: 1e9 }))).toBe(false);
});
