// Folds case and accents as the Unicode Collation Algorithm does, which is what MySQL's and ICU's
// collations are built on. The runtime's collator says which characters are equal.

const { compare } = new Intl.Collator("en", { sensitivity: "base" });

const NOT_PRINTABLE_ASCII = /[^ -~]/;
/** Ideographs, and characters that have no meaning yet, are equal only to themselves. */
const FOLDABLE = /[^ -~\p{Unified_Ideograph}\p{Cn}\p{Co}]/gu;

const charactersFrom = (first: number, count: number): string[] =>
  Array.from({ length: count }, (_, i) => String.fromCodePoint(first + i));

const SORTED_ASCII = charactersFrom(0x20, 95).sort(compare);
/** The most ASCII characters that one character stands for. */
const MAX_EXPANSION = 8;

const folded = new Map<string, string>();

/** The ASCII text that equals a character: `ae` for `æ`, `4` for `۴`, and none for an accent. */
function asciiFor(character: string): string | undefined {
  for (let text = ""; text.length <= MAX_EXPANSION; ) {
    if (compare(text, character) === 0) return text;
    // As in a dictionary, the next letter is the last one that does not sort past the character.
    const next = SORTED_ASCII.findLast((letter) => compare(text + letter, character) <= 0);
    if (next === undefined) break;
    text += next;
  }
  return undefined;
}

/** The first of the equal letters. Those of one script, such as `さ` and `サ`, lie in a block of 256. */
function firstEqual(character: string): string {
  const parts = character.normalize("NFKD");
  if (parts !== character) return parts.replace(FOLDABLE, foldCharacter);
  return charactersFrom((character.codePointAt(0) as number) & ~0xff, 256).find(
    (other) => compare(other, character) === 0 && other.normalize("NFKD") === other,
  ) as string;
}

function foldCharacter(character: string): string {
  if (!folded.has(character)) folded.set(character, asciiFor(character) ?? firstEqual(character));
  return folded.get(character) as string;
}

export const isPrintableAscii = (text: string): boolean => !NOT_PRINTABLE_ASCII.test(text);

export function foldLetters(text: string): string {
  if (isPrintableAscii(text)) return text.toLowerCase();
  // Upper case also takes ı to I, as case-insensitive columns that have no collation do.
  return text.replace(FOLDABLE, foldCharacter).toUpperCase().toLowerCase();
}
