import { BloomFilter } from "@maybeset/standard";
import { expect, test } from "vitest";
import { addKeys, countPresent } from "../dist/accuracy/keys.js";

test("100 million four-byte keys with seed 4", () => {
  const filter = new BloomFilter({ capacity: 1e8, errorRate: 0.01, seed: 4 });
  addKeys(filter, "four-byte", 0, 1e8);
  // 20,000 are due, with a standard deviation of 141.
  expect(countPresent(filter, "four-byte", 1e8, 2e6)).toBeLessThan(20_000 + 4 * 141);
});
