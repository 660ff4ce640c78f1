import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import { describe, expect, test } from "vitest";
import { pages } from "../dist/docs/pages.js";
import { runSteps } from "../dist/docs/run-sample.js";
import { runsOf, unrunSamples } from "../dist/docs/samples.js";
import { linkPackages } from "../dist/docs/sandbox.js";
import { scratchFolder } from "./scratch.js";

const sandbox = scratchFolder();
linkPackages(sandbox);

describe.each(pages())("%s", (page) => {
  const markdown = readFileSync(join(ROOT, page), "utf8");

  test("has no program outside a js block", () => {
    expect(unrunSamples(markdown)).toEqual([]);
  });

  for (const [index, steps] of runsOf(page, markdown).entries()) {
    test(`sample ${index + 1} runs, and gives what it says`, () => runSteps(steps, sandbox));
  }
});
