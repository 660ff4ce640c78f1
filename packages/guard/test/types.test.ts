import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test("the public types take every client and cache, and infer the row", () => {
  const tsc = pathOf("../../../node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["-p", pathOf("types")], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
