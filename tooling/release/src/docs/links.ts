import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import GithubSlugger from "github-slugger";
import type { Token } from "marked";
import { tokensOf } from "./pages.js";

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? token.text : "";
}

function anchorsOf(path: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(readFileSync(path, "utf8"))
    .filter(({ type }) => type === "heading")
    .map((heading) => slugger.slug(plainText(heading)));
}

function targetsOf(token: Token): string[] {
  if (token.type === "link" || token.type === "image") return [token.href];
  if (token.type !== "html") return [];
  return [...token.raw.matchAll(/\b(?:href|src|srcset)="([^"]*)"/g)].map(([, target]) => target);
}

/** The relative links of a page that lead to no file, or to no heading in it. */
export function brokenLinks(page: string): string[] {
  return tokensOf(readFileSync(page, "utf8"))
    .flatMap(targetsOf)
    .filter((target) => {
      if (URL.canParse(target)) return false;
      const url = new URL(target, pathToFileURL(page));
      const path = fileURLToPath(url);
      if (!existsSync(path)) return true;
      const anchor = decodeURIComponent(url.hash.slice(1));
      return anchor !== "" && path.endsWith(".md") && !anchorsOf(path).includes(anchor);
    });
}
