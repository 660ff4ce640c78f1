import { expect, test } from "vitest";
import { run } from "./programs/run.js";

test("a 4 GiB filter is saved and loaded through a stream with no second copy", async () => {
  const { byteLength, equal, present, peakBytes } = await run("streamed.js", 2 ** 35);
  expect(byteLength).toBeGreaterThanOrEqual(2 ** 32);
  expect({ equal, present }).toEqual({ equal: true, present: 5000 });
  expect(peakBytes).toBeGreaterThan(0.9 * byteLength);
  expect(peakBytes).toBeLessThan(1.15 * byteLength);
});
