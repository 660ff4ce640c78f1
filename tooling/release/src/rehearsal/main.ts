// `npm run release:rehearse`: goes from changeset to version to publish to install, in a temporary
// clone and against a registry of its own.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { publicPackages, ROOT, withDependencies } from "@maybeset/build/workspace";
import { execa, type Options } from "execa";
import { installedIn, installProject } from "../project.js";
import { snapshot } from "../snapshot.js";
import { confine } from "./confine.js";
import { startRegistry, VERDACCIO } from "./registry.js";

const SUMMARY = "Rehearse a release.";

const folder = await mkdtemp(join(tmpdir(), "maybeset-rehearsal-"));
const clone = join(folder, "clone");

/** The version that all public packages share. */
function version(): string {
  const versions = new Set(publicPackages(clone).map(({ packageJson }) => packageJson.version));
  assert.equal(versions.size, 1, `the packages have several versions: ${[...versions]}`);
  return [...versions][0];
}

/** Turns the pending changesets into versions and changelogs, and checks what CI would. */
async function bump(confined: Options): Promise<string> {
  const run = execa(confined);
  await run`pnpm run release:version`;
  await run`pnpm run lint`;
  await run`git add --all`;
  await run`git commit --allow-empty --message=Version`;
  return version();
}

async function checkChangelogs(released: string): Promise<void> {
  for (const { dir, packageJson } of publicPackages(clone)) {
    const [, entry] = (await readFile(join(dir, "CHANGELOG.md"), "utf8")).split("\n## ");
    assert.ok(
      entry.startsWith(`${released}\n`),
      `${packageJson.name} has no entry for ${released}`,
    );
    // The command holds its own copy of core, and so lists no dependency that was updated.
    if (packageJson.bin) continue;
    const reason = packageJson.name === "@maybeset/core" ? SUMMARY : `@maybeset/core@${released}`;
    assert.ok(entry.includes(reason), `the changelog of ${packageJson.name} lacks "${reason}"`);
  }
}

async function checkPublished(registry: string, released: string): Promise<void> {
  for (const { packageJson } of publicPackages(clone)) {
    const published = await (await fetch(registry + packageJson.name)).json();
    assert.equal(published["dist-tags"]?.latest, released, `${packageJson.name} is not published`);
  }
}

async function checkInstalls(registry: string, released: string): Promise<void> {
  // A cache of its own keeps the rehearsal's packages out of the user's.
  const install = (name: string): Promise<string> =>
    installProject(join(folder, name), [
      `--@maybeset:registry=${registry}`,
      `--cache=${join(folder, "cache")}`,
      `@maybeset/${name}@${released}`,
    ]);

  const standard = await install("standard");
  assert.deepEqual(await installedIn(standard), withDependencies("@maybeset/standard").sort());
  const input = `
    import { BloomFilter } from "@maybeset/standard";
    const filter = BloomFilter.from(["apple"], { errorRate: 1e-9 });
    console.log(filter.has("apple") + " " + filter.has("pear"));`;
  const answers = await execa({ cwd: standard, input })`node --input-type=module`;
  assert.equal(answers.stdout, "true false");

  const command = join(await install("cli"), "node_modules/.bin/maybeset");
  assert.equal((await execa`${command} --version`).stdout, released);
  assert.equal((await execa({ input: "a\nb\na\n" })`${command} dedupe`).stdout, "a\nb");
}

async function rehearse(registry: string, path: string): Promise<void> {
  await execa`git clone ${await snapshot(join(folder, "origin.git"))} ${clone}`;
  await execa({ cwd: clone, env: { PATH: path } })`pnpm install --frozen-lockfile`;
  const confined = await confine({ clone, home: join(folder, "home"), registry, path });

  const before = await bump(confined);
  console.log(`The pending changesets give version ${before}.`);

  const changeset = `---\n"@maybeset/core": patch\n---\n\n${SUMMARY}\n`;
  await writeFile(join(clone, ".changeset/rehearsal.md"), changeset);
  const released = await bump(confined);
  assert.equal(
    released,
    before.replace(/\d+$/, (patch) => `${Number(patch) + 1}`),
  );
  await checkChangelogs(released);
  console.log(`A changeset on core bumps every public package to ${released}, with a changelog.`);

  await execa(confined)`pnpm run release:publish`;
  await checkPublished(registry, released);
  console.log(`Published ${publicPackages(clone).length} packages to ${registry}`);

  await checkInstalls(registry, released);
  console.log(
    "@maybeset/standard installs from there with only core, and runs. The command runs too.",
  );
}

try {
  const { packageManager } = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  console.log(`Installing ${VERDACCIO} and ${packageManager} in ${folder}`);
  const tools = await installProject(join(folder, "tools"), [VERDACCIO, packageManager]);
  const registry = await startRegistry(tools);
  const path = [join(tools, "node_modules/.bin"), process.env.PATH].join(delimiter);
  await rehearse(registry.url, path).finally(registry.stop);
} finally {
  await rm(folder, { recursive: true });
}
