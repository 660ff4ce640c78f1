// `npm run runtimes`: checks that every supported runtime writes the same bytes for the same keys.

import assert from "node:assert/strict";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withDependencies } from "@maybeset/build/workspace";
import { execa } from "execa";
import { packAll } from "../pack.js";
import { installProject } from "../project.js";

/** npm packages that hold the runtimes. The first is the oldest that `engines` allows. */
const RUNTIMES = [
  "node@20.19.0",
  "node@22.24.0",
  "node@24.24.0",
  "node@26.15.1",
  "bun@1.5.0",
  "deno@2.9.6",
];

async function digestsOf(runtime: string, project: string): Promise<Record<string, string>> {
  const [program] = runtime.split("@");
  const run = execa({ cwd: project, env: { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" } });
  const { stdout } = await run`npm exec --yes --package=${runtime} -- ${program} fingerprint.mjs`;
  const fingerprint = JSON.parse(stdout);
  assert.equal(
    fingerprint.runtime,
    runtime,
    `asked for ${runtime}, but ${fingerprint.runtime} ran`,
  );
  return fingerprint.digests;
}

const folder = await mkdtemp(join(tmpdir(), "maybeset-runtimes-"));
try {
  const tarballs = await packAll(folder);
  const project = await installProject(
    join(folder, "project"),
    withDependencies("@maybeset/variants").map((name) => tarballs[name]),
  );
  await copyFile(new URL("fingerprint.js", import.meta.url), join(project, "fingerprint.mjs"));

  const [first, ...others] = RUNTIMES;
  const expected = Object.entries(await digestsOf(first, project));
  console.log(`${first}: ${expected.length} digests of saved filters and of sizings`);
  for (const runtime of others) {
    const digests = await digestsOf(runtime, project);
    const different = expected.filter(([name, digest]) => digests[name] !== digest);
    console.log(`${runtime}: ${different.length === 0 ? "all the same" : "DIFFERENT"}`);
    for (const [name] of different) console.log(`  ${name}`);
    if (different.length > 0) process.exitCode = 1;
  }
} finally {
  await rm(folder, { recursive: true });
}
