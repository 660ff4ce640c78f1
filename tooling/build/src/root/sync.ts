// `npm run sync`: rewrites the fields of the manifests that follow from others.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";
import { derivedFields, readFields } from "./manifests.js";

for (const [path, derived] of Object.entries(derivedFields())) {
  const fields = readFields(path);
  const [before, after] = [fields, { ...fields, ...derived }].map((content) =>
    JSON.stringify(content, null, 2),
  );
  if (after === before) continue;
  writeFileSync(join(ROOT, path), `${after}\n`);
  console.log(`Rewrote ${path}`);
}
