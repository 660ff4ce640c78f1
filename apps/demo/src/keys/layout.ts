// The options that settle how a file is read, with the words that the page has for them.

import type { ReadOptions, Remedy } from "@maybeset/input/file";

export const LAYOUT_TITLE = "How to read it";
export const NO_HEADER = "There is no header";
export const SKIP_LINES = "Lines to skip";

/** For each option, its label and those of its values. The empty value leaves it to the reader. */
export const LAYOUT_CHOICES = {
  delimiter: {
    label: "Delimiter",
    values: {
      "": "Detect",
      ",": "Comma",
      ";": "Semicolon",
      "\t": "Tab",
      "|": "Bar",
      ":": "Colon",
      " ": "Space",
    },
  },
  quote: {
    label: "Quote",
    values: { "": "Detect", '"': "Double quote", "'": "Single quote", none: "None" },
  },
  escape: { label: "Escape", values: { "": "None", "\\": "Backslash" } },
  encoding: {
    label: "Encoding",
    values: {
      "": "UTF-8",
      "utf-16le": "UTF-16LE",
      "utf-16be": "UTF-16BE",
      "windows-1252": "Western (Windows-1252)",
      "windows-1250": "Central European (Windows-1250)",
      "windows-1251": "Cyrillic (Windows-1251)",
      shift_jis: "Japanese (Shift JIS)",
      gb18030: "Chinese (GB 18030)",
      big5: "Chinese (Big5)",
      "euc-kr": "Korean (EUC-KR)",
    },
  },
} satisfies Record<string, { label: string; values: Record<string, string> }>;

export type LayoutChoice = keyof typeof LAYOUT_CHOICES;
export type Layout = Pick<ReadOptions, LayoutChoice | "skipLines">;

function stepOf([name, value]: [string, unknown]): string[] {
  if (name === "skipLines") return [`set ${SKIP_LINES} to ${value}`];
  if (name === "header") return value ? [] : [`tick “${NO_HEADER}”`];
  if (!(name in LAYOUT_CHOICES)) return [];
  const { label, values } = LAYOUT_CHOICES[name as LayoutChoice];
  return [`set ${label} to ${(values as Record<string, string>)[`${value}`] ?? value}`];
}

/** The reader's ways forward, as a sentence about the page's fields. Empty if it has none for them. */
export function adviceOf(remedies: readonly Remedy[]): string {
  const ways = remedies.map((remedy) => Object.entries(remedy).flatMap(stepOf).join(" and "));
  const all = ways.filter(Boolean).join(", or ");
  return all && `Under “${LAYOUT_TITLE}”, ${all}.`;
}
