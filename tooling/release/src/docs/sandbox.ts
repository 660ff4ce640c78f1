import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { allPackages, publicPackages } from "@maybeset/build/workspace";

/** Links the public packages, the command, and every outside package that the workspace uses, into `folder`. */
export function linkPackages(folder: string): void {
  const link = (target: string, name: string): void => {
    const path = join(folder, "node_modules", name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) symlinkSync(target, path, "junction");
  };
  for (const { dir, packageJson } of publicPackages()) {
    link(dir, packageJson.name);
    const { bin = {} } = packageJson as { bin?: Record<string, string> };
    for (const [name, script] of Object.entries(bin)) link(join(dir, script), join(".bin", name));
  }
  for (const { dir, packageJson } of allPackages()) {
    for (const name of Object.keys({
      ...packageJson.dependencies,
      ...packageJson.devDependencies,
    })) {
      if (!name.startsWith("@maybeset/")) link(join(dir, "node_modules", name), name);
    }
  }
}
