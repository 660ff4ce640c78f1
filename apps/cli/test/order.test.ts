import fc from "fast-check";
import { expect, it } from "vitest";
import { inKeyOrder, sortHashes } from "../dist/input/order.js";

/** 1 for the first of each hash. */
function firsts(words) {
  const seen = new Set();
  const isNew = (hash) => seen.size < seen.add(hash).size;
  return Uint8Array.from({ length: words.length / 4 }, (_, i) =>
    isNew(words.subarray(4 * i, 4 * i + 4).join()),
  );
}

it("gives each key the answer that it would get unsorted", () => {
  const word = fc.constantFrom(0, -1, 2 ** 30);
  const hashes = fc.array(fc.tuple(word, word, word, word), { maxLength: 200, size: "max" });
  const property = fc.property(hashes, (all) => {
    const words = Int32Array.from(all.flat());
    const [sorted, places] = [new Int32Array(words.length), new Int32Array(all.length)];
    sortHashes(words, sorted, places);
    expect(inKeyOrder(firsts(sorted), places)).toEqual(firsts(words));
  });
  fc.assert(property, { seed: 1 });
});
