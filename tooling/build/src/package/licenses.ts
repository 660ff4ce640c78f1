import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rolldown";
import { readManifest } from "../manifest.js";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = readManifest(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Ships the licences of the outside packages that a bundle holds. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    generateBundle(_options, files) {
      const folders = Object.values(files)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((id) => id.match(PACKAGE_FOLDER) ?? []);
      if (folders.length === 0) return;
      const source = `${[...new Set(folders)].map(noticeOf).sort().join("\n\n---\n\n")}\n`;
      this.emitFile({ type: "asset", fileName: "LICENSES.txt", source });
    },
  };
}
