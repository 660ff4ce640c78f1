// Shows that the checks in docs.test.ts and links.test.ts can fail.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { brokenLinks } from "../dist/docs/links.js";
import { pages } from "../dist/docs/pages.js";
import { runSteps } from "../dist/docs/run-sample.js";
import { runsOf, samplesOf, unrunSamples } from "../dist/docs/samples.js";
import { linkPackages } from "../dist/docs/sandbox.js";
import { scratchFolder } from "./scratch.js";

const sandbox = scratchFolder();
linkPackages(sandbox);

test("every form of claim passes when it is true", async () => {
  const code = `
    import { BloomFilter } from "@maybeset/standard";
    import { Redis } from "ioredis";
    const redis = new Redis(process.env.REDIS_URL);
    await redis.ping(); // => "PONG"
    redis.disconnect();
    const filter = new BloomFilter({ capacity: 10, errorRate: 0.01 });
    const added = filter.add("// => no claim"); // => true, since it is new
    console.log(added); // => true (logged)
    filter.addBatch(["a", "a"]);
    // => Uint8Array.of(1, 0)
    ({ a: [1, 2], b: "x, y" }); // => { a: [1, 2], b: "x, y" }: an object
    1040; // => about 1000
    filter.add(null); // => throws TypeError
    await BloomFilter.fromChunks([]); // => throws FormatError, as it is empty`;
  await expect(runSteps([{ code }], sandbox)).resolves.toBeUndefined();
});

test.each([
  ["1; // => 2", "1 !== 2"],
  ['1; // => "1"', "strictly deep-equal"],
  ["1060; // => about 1000", "not within 5%"],
  ["1; // => throws TypeError", "got no error"],
  ["null.a; // => throws RangeError", "got TypeError"],
  ["await 1; // => throws TypeError", "got no error"],
  ["1; // => more or less one", "does not start with a value"],
  ["if (true) {} // => true", "follows no expression"],
  ["process.exit(0);\n1; // => 1", "never reached"],
  ["for (const i of [1, 2]) try { i; // => 1\n} catch {}", "failed, and was caught"],
  ["missing();", "missing is not defined"],
  ['import "redis";', "must connect to process.env.REDIS_URL"],
])("the sample %j fails", async (code, message) => {
  await expect(runSteps([{ code }], sandbox)).rejects.toThrow(message);
});

test("no label or nesting lets a sample go unnoticed", () => {
  const block = (label, code) => `\`\`\`${label}\n${code}\n\`\`\`\n`;
  const program = 'import "x" from "@maybeset/core"';
  const markdown = [
    block("js skip", "a"),
    block("JavaScript", "b"),
    "- item\n\n  ```js\n  c\n  ```\n",
    block("ts", program),
    block("", "d // => 1"),
    block("ts", "has(key: Key): boolean"),
  ].join("\n");
  expect(samplesOf(markdown)).toEqual(["a", "b", "c"]);
  expect(unrunSamples(markdown)).toEqual([program, "d // => 1"]);
});

test("a guide's blocks run in order in one folder, and a script must print what follows it", async () => {
  const guide = (printed) =>
    [
      '```js\nimport fs from "node:fs";\nfs.writeFileSync("keys", "a\\na\\n");\n```',
      "```sh\nmaybeset dedupe keys\n```",
      `\`\`\`text\n${printed}\n\`\`\``,
    ].join("\n\n");
  const run = (markdown) => runSteps(runsOf("docs/guides/x.md", markdown)[0], sandbox);
  await expect(run(guide("a"))).resolves.toBeUndefined();
  await expect(run(guide("a\na"))).rejects.toThrow("strictly equal");
  await expect(run("```sh\nfalse\ntrue\n```")).rejects.toThrow("exit code 1");
});

test("links to a missing file or heading are found", () => {
  const page = join(sandbox, "page.md");
  const good = "[a](#the-add-call) [b](page.md#the-add-call) [c](https://example.com/x)";
  const bad = '[d](#nope) ![e](no.png) <img src="no.svg">\n\n| x |\n|-|\n| [f](page.md#no) |';
  writeFileSync(page, `# The \`add\` call\n\n${good} ${bad}\n`);
  expect(brokenLinks(page)).toEqual(["#nope", "no.png", "no.svg", "page.md#no"]);
});

test("pages are found in the root, in docs/ and in the packages", () => {
  expect(pages()).toEqual(
    expect.arrayContaining([
      "CONTRIBUTING.md",
      "docs/reference/security.md",
      "packages/files/README.md",
    ]),
  );
});
