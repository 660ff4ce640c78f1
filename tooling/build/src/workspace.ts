import { fileURLToPath } from "node:url";
import { type Package as Found, getPackagesSync } from "@manypkg/get-packages";
import type { Manifest } from "./manifest.js";

export { entriesOf } from "./manifest.js";

export type Package = Found & { packageJson: Manifest };

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function allPackages(root = ROOT): Package[] {
  return getPackagesSync(root).packages;
}

export function publicPackages(root = ROOT): Package[] {
  return allPackages(root).filter(({ packageJson }) => !packageJson.private);
}

/** A public package's name, and those of the others that it cannot be installed without. */
export function withDependencies(name: string): string[] {
  const manifests = new Map(
    publicPackages().map(({ packageJson }) => [packageJson.name, packageJson]),
  );
  const names = new Set([name]);
  for (const next of names) {
    for (const dependency of Object.keys(manifests.get(next)?.dependencies ?? {})) {
      if (manifests.has(dependency)) names.add(dependency);
    }
  }
  return [...names];
}
