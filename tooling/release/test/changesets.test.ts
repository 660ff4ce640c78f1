import { readFileSync } from "node:fs";
import { join } from "node:path";
import { publicPackages, ROOT } from "@maybeset/build/workspace";
import { expect, test } from "vitest";

const manifests = publicPackages().map(({ packageJson }) => packageJson);

test("the public packages share one version, and changesets keeps it so", () => {
  expect(new Set(manifests.map(({ version }) => version)).size).toBe(1);
  // By name, because a pattern would take in the private packages, which have no version.
  const { fixed } = JSON.parse(readFileSync(join(ROOT, ".changeset/config.json"), "utf8"));
  expect(fixed).toEqual([manifests.map(({ name }) => name).sort()]);
});
