// Serves the built page, and has what its tests need outside the browser.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { afterAll } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "maybeset-demo-"));
// In a folder, as on GitHub Pages, so that an absolute asset path would fail.
const server = await preview({
  root,
  base: "/some/folder/",
  logLevel: "error",
  preview: { port: 0 },
});

export const [home] = server.resolvedUrls.local;

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

export function scratchFile(name, contents = undefined) {
  const path = join(folder, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export function maybeset(args, input = "") {
  const main = join(root, "node_modules/@maybeset/cli/bin.cjs");
  return spawnSync(process.execPath, [main, ...args], { input, encoding: "utf8" });
}

export const numbered = (count, prefix = "key-") =>
  Array.from({ length: count }, (_, i) => prefix + i);
