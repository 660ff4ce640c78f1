// The same properties from a new seed, for FUZZ_SECONDS in all. A failure prints its seed.

import fc from "fast-check";
import { it } from "vitest";
import { dialects } from "./dialects.ts";
import { cutting, properties as references } from "./properties.ts";

const properties = { ...references, dialects };

cutting.every = 50;
const names = Object.keys(properties);
const interruptAfterTimeLimit = (1000 * Number(process.env.FUZZ_SECONDS ?? 60)) / names.length;

it.for(names)("reads any %s as the reference does", async (name) => {
  const result = await fc.check(properties[name], { numRuns: 1e9, interruptAfterTimeLimit });
  if (result.failed) throw new Error(await fc.asyncDefaultReportMessage(result));
  console.log(`${name}: ${result.numRuns} inputs`);
});
