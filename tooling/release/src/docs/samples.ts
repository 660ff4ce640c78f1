import { tokensOf } from "./pages.js";

const RUN = ["js", "javascript", "mjs"];
const SHELL = ["sh", "bash", "console"];

/** The code of a page's samples. */
export function samplesOf(markdown: string): string[] {
  return blocksOf(markdown)
    .filter(({ language }) => RUN.includes(language))
    .map(({ code }) => code);
}

/** The blocks that look like programs, or claim a result, but whose label keeps them from running. */
export function unrunSamples(markdown: string): string[] {
  const claim = /\/\/\s*=>/;
  const program = /\b(?:from |import\(|require\()["']@?maybeset\b/;
  return blocksOf(markdown)
    .filter(({ language }) => !RUN.includes(language))
    .filter(
      ({ language, code }) => claim.test(code) || (program.test(code) && !SHELL.includes(language)),
    )
    .map(({ code }) => code);
}

function blocksOf(markdown: string): { language: string; code: string }[] {
  return tokensOf(markdown).flatMap((token) =>
    token.type === "code"
      ? [{ language: (token.lang ?? "").toLowerCase().split(/\W/)[0], code: token.text }]
      : [],
  );
}
