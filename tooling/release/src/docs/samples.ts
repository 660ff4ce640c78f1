import { tokensOf } from "./pages.js";

const RUN = ["js", "javascript", "mjs"];
const SHELL = ["sh", "bash", "console"];

/** A program or a shell script from a page. */
export interface Step {
  readonly code: string;
  readonly isShell?: boolean;
  /** What a script must print, if a `text` block comes next. */
  readonly output?: string | undefined;
}

/** The code of a page's `js` blocks. */
export function samplesOf(markdown: string): string[] {
  return blocksOf(markdown)
    .filter(({ language }) => RUN.includes(language))
    .map(({ code }) => code);
}

/** A page's runs, each of which gets an empty folder. A guide is one run, with its scripts in it. */
export function runsOf(page: string, markdown: string): Step[][] {
  if (!/^docs[\\/]guides[\\/]/.test(page)) return samplesOf(markdown).map((code) => [{ code }]);
  const steps = blocksOf(markdown).flatMap(({ language, code }, at, blocks): Step[] => {
    if (!SHELL.includes(language)) return RUN.includes(language) ? [{ code }] : [];
    const output = blocks[at + 1]?.language === "text" ? blocks[at + 1].code : undefined;
    return [{ code, isShell: true, output }];
  });
  return [steps];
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
