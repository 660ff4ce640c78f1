import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";

/** Makes an empty project, as a user would, and runs `npm install` there with these arguments. */
export async function installProject(folder: string, args: string[]): Promise<string> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  await execa({ cwd: folder })`npm install --no-audit --no-fund ${args}`;
  return folder;
}

/** The names of all packages in a project's node_modules. */
export async function installedIn(folder: string): Promise<string[]> {
  const { stdout } = await execa({ cwd: folder })`npm query ${":root *"}`;
  return JSON.parse(stdout)
    .map(({ name }: { name: string }) => name)
    .sort();
}
