// `npm run tarballs`: packs the public packages, and prints the command that installs each.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, withDependencies } from "@maybeset/build/workspace";
import { packAll } from "./pack.js";

const folder = join(ROOT, "tarballs");
await rm(folder, { recursive: true, force: true });
const tarballs = await packAll(folder);
for (const name of Object.keys(tarballs)) {
  const paths = withDependencies(name).map((needed) => JSON.stringify(tarballs[needed]));
  console.log(`# ${name}\nnpm install ${paths.join(" ")}\n`);
}
