// The rehearsal must be unable to publish anywhere but to its own registry. Nothing here connects.

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { confine } from "../dist/rehearsal/confine.js";
import { scratchFolder } from "./scratch.js";

const OWN = "http://127.0.0.1:4873/";
const OTHER = "http://other.invalid/";

const folder = scratchFolder();
let path: string;
beforeAll(async () => {
  // The PATH that root scripts get, which has pnpm.
  ({ stdout: path } = await execa({ cwd: ROOT })`npm run -s pnpm -- exec node -p process.env.PATH`);
});
afterEach(() => vi.unstubAllEnvs());

function confineClone(files = {}, registry = OWN) {
  const clone = mkdtempSync(join(folder, "clone-"));
  mkdirSync(join(clone, "a"));
  const all = {
    "package.json": '{ "name": "root" }',
    "pnpm-workspace.yaml": "packages: [a]\n",
    "a/package.json": '{ "name": "@maybeset/a" }',
    ...files,
  };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(clone, name), text);
  return confine({ clone, home: join(clone, "home"), registry, path });
}

test("the user's settings and tokens, and the clone's .npmrc files, have no effect", async () => {
  vi.stubEnv("npm_config_registry", OTHER);
  vi.stubEnv("NPM_TOKEN", "made-up");
  const npmrc = `@maybeset:registry=${OTHER}\n`;
  const options = await confineClone({ ".npmrc": npmrc, "a/.npmrc": npmrc });
  const run = execa({ ...options, cwd: join(options.cwd, "a") });
  expect((await run`npm config get @maybeset:registry`).stdout).toBe(OWN);
  expect((await run`node -p process.env`).stdout).not.toMatch(/made-up|other\.invalid/);
});

test("a registry that is not on loopback is refused", async () => {
  await expect(confineClone({}, OTHER)).rejects.toThrow("not on loopback");
});

test("a package that names a registry is refused", async () => {
  const manifest = JSON.stringify({ name: "@maybeset/a", publishConfig: { registry: OTHER } });
  await expect(confineClone({ "a/package.json": manifest })).rejects.toThrow(
    "publishConfig.registry",
  );
});

test("a workspace that names a registry is refused", async () => {
  const workspace = `packages: [a]\nregistries:\n  "@maybeset": ${OTHER}\n`;
  await expect(confineClone({ "pnpm-workspace.yaml": workspace })).rejects.toThrow(
    "pnpm-workspace.yaml",
  );
});
