import { readdirSync } from "node:fs";
import { join } from "node:path";
import { allPackages, ROOT } from "@maybeset/build/workspace";
import { marked, type Token } from "marked";

/** The Markdown files of the root, of docs/ and of every package, as paths from the root. */
export function pages(): string[] {
  const folders = new Set([
    "docs",
    ".",
    "examples",
    ...allPackages().map(({ relativeDir }) => relativeDir),
  ]);
  return [...folders]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: folder === "docs" }).map((name) =>
        join(folder, `${name}`),
      ),
    )
    .filter((path) => path.endsWith(".md") && !path.endsWith("CHANGELOG.md"));
}

/** All tokens of a Markdown text in order, with those inside lists, quotes and tables. */
export function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    tokens.push(token);
  });
  return tokens;
}
