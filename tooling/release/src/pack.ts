import { join } from "node:path";
import { publicPackages, ROOT } from "@maybeset/build/workspace";
import { execa } from "execa";

/** The path of each public package's tarball, by the package's name. */
export type Tarballs = Record<string, string>;

/** Packs what is built. It takes pnpm, which turns `workspace:` dependencies into versions. */
export async function packAll(folder: string): Promise<Tarballs> {
  const manifests = publicPackages().map(({ packageJson }) => packageJson);
  const filters = manifests.map(({ name }) => `--filter=${name}`);
  await execa({ cwd: ROOT })`npm run pnpm -- ${filters} pack --pack-destination ${folder}`;
  return Object.fromEntries(
    manifests.map(({ name, version }) => [
      name,
      join(folder, `${name.slice(1).replace("/", "-")}-${version}.tgz`),
    ]),
  );
}
