import fc from "fast-check";
import { it } from "vitest";
import { properties } from "./properties.ts";

it.for(Object.keys(properties))("reads %s as the reference does, at every cut", async (name) => {
  await fc.assert(properties[name], { seed: 1, numRuns: 150 });
});
