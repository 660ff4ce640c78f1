// `npm run tarballs`: packs the public packages, and prints the command that installs each.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, withDependencies } from "@maybeset/build/workspace";
import { packAll } from "./pack.js";

const folder = join(ROOT, "tarballs");
await rm(folder, { recursive: true, force: true });
const tarballs = await packAll(folder);
const commandFor = (names: string[]): string =>
  `npm install ${names.map((name) => `"${tarballs[name]}"`).join(" ")}`;
for (const name of Object.keys(tarballs)) {
  console.log(`# ${name}\n${commandFor(withDependencies(name))}\n`);
}
console.log(`# Everything\n${commandFor(Object.keys(tarballs))}`);
