import { beforeAll, expect, test } from "vitest";
import { collectWarnings } from "./database.js";
import { seededRun } from "./seeded-run.js";

beforeAll(collectWarnings);

test.each([2, 3, 4])("no committed key is absent in a long run with seed %i", async (seed) => {
  const tally = await seededRun(seed, 600);
  console.log(tally);
  expect(tally.absent).toBe(0);
  expect(tally.sure).toBeGreaterThan(tally.asked / 3);
});
