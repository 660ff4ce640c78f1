// In a browser, longer strings are encoded by hand. This runs the encoders' tests with that choice.

import { expect, test } from "vitest";

globalThis.importScripts = () => {};
const { ENCODE_INTO_COST } = await import("../dist/keys/encode.js");
await import("./encode.test.ts");

test("the encoder takes this for a browser", () => {
  expect(ENCODE_INTO_COST).toBeGreaterThan(100);
});
