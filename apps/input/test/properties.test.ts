import fc from "fast-check";
import { expect, it } from "vitest";
import { dialects, tally } from "./dialects.ts";
import { properties } from "./properties.ts";

it.for(Object.keys(properties))("reads %s as the reference does, at every cut", async (name) => {
  await fc.assert(properties[name], { seed: 1, numRuns: 150 });
});

it("reads nearly all tables in random dialects, and misreads none", async () => {
  await fc.assert(dialects, { seed: 2, numRuns: 1500 });
  expect(tally.refused).toBeLessThan(0.1 * tally.read);
});
