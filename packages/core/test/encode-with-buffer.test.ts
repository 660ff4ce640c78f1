// From Node 24 on, long strings are written through a Buffer. This runs the encoders' tests that way.

import { expect, test, vi } from "vitest";

const { node } = process.versions;
Object.defineProperty(process.versions, "node", { value: "24.0.0", configurable: true });
const { encodeNatively } = await import("../dist/keys/encode.js");
Object.defineProperty(process.versions, "node", { value: node });
await import("./encode.test.ts");

test("the encoder writes through a Buffer", () => {
  const write = vi.spyOn(Buffer.prototype, "write");
  encodeNatively("text");
  expect(write).toHaveBeenCalledWith("text");
  write.mockRestore();
});
