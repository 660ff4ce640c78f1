import { copyFileSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { allPackages, publicPackages, ROOT } from "@maybeset/build/workspace";

/**
 * Gives `folder` a node_modules with the public packages, under their own names and under the
 * facade's, and with every outside package that the workspace uses.
 */
export function linkPackages(folder: string): void {
  const link = (target: string, name: string): void => {
    const path = join(folder, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) symlinkSync(target, path, "junction");
  };
  for (const { dir, relativeDir, packageJson } of publicPackages()) {
    link(dir, packageJson.name);
    link(join(dir, "dist"), join("maybeset/dist", relativeDir, "src"));
  }
  copyFileSync(join(ROOT, "package.json"), join(folder, "node_modules/maybeset/package.json"));
  for (const { dir, packageJson } of allPackages()) {
    for (const name of Object.keys({
      ...packageJson.dependencies,
      ...packageJson.devDependencies,
    })) {
      if (!name.startsWith("@maybeset/")) link(join(dir, "node_modules", name), name);
    }
  }
}
