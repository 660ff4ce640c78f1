import { hashAll, hasherOf } from "@maybeset/core/internal";
import { CuckooFilter } from "@maybeset/cuckoo";
import {
  CELL_SHIFT,
  isDivisible,
  putShare,
  shareBounds,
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
  whole.addIfAbsentBatch({ words, hasher });

  for (const [i, to] of bounds.slice(1).entries()) {
    const from = bounds[i];
    const other = create();
    putShare(other, structuredClone(takeShare(divided, from, to)));
    const own = new Int32Array(words.length);
    let length = 0;
    for (let at = 0; at < words.length; at += 4) {
      const cell = words[at + 1] >>> CELL_SHIFT;
      if (cell >= from && cell < to) for (let j = 0; j < 4; j++) own[length++] = words[at + j];
    }
    other.addIfAbsentBatch({ words: own.subarray(0, length), hasher });
    putShare(divided, takeShare(other, from, to));
  }
  expect(divided.estimatedKeyCount()).toBe(whole.estimatedKeyCount());
  expect(Buffer.from(divided.toBytes()).equals(whole.toBytes())).toBe(true);
});

it("does not divide a filter with a ceiling", () => {
  expect(isDivisible(create())).toBe(true);
  expect(isDivisible(new CuckooFilter({ errorRate: 1e-9, capacity: 1e9 }))).toBe(false);
});
