import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect } from "vitest";

/** Just above what it is today, so that it does not grow unnoticed. */
export const MOST_PAGE_BYTES = 16_900;

/** What a page that imports only `BloomFilter` ships, minified and gzipped. */
export async function pageBytes(project: string, specifier: string) {
  const script = `import { BloomFilter } from "${specifier}"; window.BloomFilter = BloomFilter;`;
  writeFileSync(join(project, "index.html"), `<script type="module">${script}</script>`);
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: "warn",
    build: { write: false, modulePreload: false },
  });
  const code = output.map((file) => file.code ?? "").join("");
  expect(code).toContain("estimatedKeyCount");
  const bytes = gzipSync(code).length;
  console.log(`BloomFilter from ${specifier}: ${bytes} bytes, minified and gzipped`);
  return bytes;
}
