import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
/** Each folder may import those before it. */
const LAYERS = [".", "hashes", "threads", "input", "output", "filters", "run", "redis", "commands"];
const layerOf = (file) =>
  /^(main|program)\./.test(file) ? LAYERS.length : LAYERS.indexOf(dirname(file));

it("imports between folders run one way", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const upwards = files.flatMap((file) =>
    Array.from(readFileSync(join(SOURCE, file), "utf8").matchAll(/"(\.\.?\/[^"]+\.js)"/g))
      .map(([, path]) => join(dirname(file), path))
      .filter((path) => layerOf(path) > layerOf(file) || layerOf(path) < 0)
      .map((path) => `${file} imports ${path}`),
  );
  expect(upwards).toEqual([]);
});
