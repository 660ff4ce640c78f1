import readChangesets from "@changesets/read";
import { derivedFields, readFields } from "@maybeset/build/manifests";
import { allPackages, publicPackages, ROOT } from "@maybeset/build/workspace";
import { expect, test } from "vitest";

const manifests = publicPackages().map(({ packageJson }) => packageJson);

test.each(Object.entries(derivedFields()))("%s is as `npm run sync` leaves it", (path, derived) => {
  const fields = readFields(path);
  expect(fields).toEqual({ ...fields, ...derived });
});

test("the public packages share one version", () => {
  expect(new Set(manifests.map(({ version }) => version)).size).toBe(1);
});

test("they agree on the version of each outside dependency, which the facade has once", () => {
  const { dependencies } = readFields("package.json");
  for (const [name, version] of manifests.flatMap((one) =>
    Object.entries(one.dependencies ?? {}),
  )) {
    if (!name.startsWith("@maybeset/")) expect(dependencies[name], name).toBe(version);
  }
});

test("none depends on a private package", () => {
  const hidden = allPackages().filter(({ packageJson }) => packageJson.private);
  for (const { dependencies = {} } of manifests) {
    expect(hidden.filter(({ packageJson }) => packageJson.name in dependencies)).toEqual([]);
  }
});

test("the root pins every version, since npm does not read pnpm's lockfile", () => {
  const { dependencies, devDependencies } = readFields("package.json");
  for (const version of Object.values({ ...dependencies, ...devDependencies })) {
    expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  }
});

test("each changeset can be read, and names only public packages", async () => {
  const named = (await readChangesets(ROOT)).flatMap(({ releases }) => releases);
  const names = manifests.map(({ name }) => name);
  expect(named.filter(({ name }) => !names.includes(name))).toEqual([]);
});
