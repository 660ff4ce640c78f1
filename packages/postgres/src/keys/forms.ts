// For each kind of column, one form for all the spellings that the database takes as equal.
// Putting too many spellings together only costs a "maybe". Saved filters hold these forms, so a
// change to one needs a new name in spelling.ts.

const PLAIN_INTEGER = /^[1-9]\d*$/;
const INTEGER = /^([+-]?)(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)(?:\.0*)?$/i;

/** PostgreSQL takes spaces, a sign and leading zeros and, from version 16, `0x2A` and `1_000`. */
export function integerForm(key: string): string {
  if (PLAIN_INTEGER.test(key)) return key;
  const text = key.trim().replaceAll("_", "");
  const match = INTEGER.exec(text);
  // Anything else could still be compared as a number, as in `id = 4.2e1`.
  if (!match) return Number.isSafeInteger(Number(text)) ? `${Number(text)}` : key;
  const size = BigInt(match[2]);
  return `${match[1] === "-" ? -size : size}`;
}

const PLAIN_UUID = /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/;

/** PostgreSQL takes capitals, braces, and a hyphen after any four digits or after none. */
export function uuidForm(key: string): string {
  if (PLAIN_UUID.test(key)) return key;
  const digits = key.toLowerCase().replace(/[{}-]/g, "");
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** `char(n)` ignores spaces at the end. */
export function unpaddedForm(key: string): string {
  let end = key.length;
  while (key[end - 1] === " ") end--;
  return key.slice(0, end);
}

const BEYOND_ASCII = /[^\0-\x7f]/;
/** All but ASCII, basic Greek and Cyrillic, and the main scripts that have no case. */
const CASE_MAY_VARY = /[^\0-\x7fα-ωа-џ\u0590-\u0fff\u1100-\u11ff\u3040-\u9fff]/g;

/**
 * For comparisons by `lower` or `upper`, in any locale. Accents are dropped, because Turkish and
 * Lithuanian add and remove dots. So are the letters to which a new Unicode could give a new case.
 */
export function caselessForm(key: string): string {
  if (!BEYOND_ASCII.test(key)) return key.toLowerCase();
  // The way through capitals takes ß to ss, and ı to i.
  const lower = key.toLowerCase().toUpperCase().toLowerCase();
  return lower.normalize("NFD").replaceAll("ς", "σ").replace(CASE_MAY_VARY, "");
}

const NOT_ALPHANUMERIC = /[^a-z\d]/gu;

/** Made when it is first needed, since that loads ICU's tables. */
let order: { compare: Intl.Collator["compare"]; ascii: string[] } | undefined;

function rootOrder(): NonNullable<typeof order> {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const printable = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  return { compare, ascii: printable.filter((char) => char === char.toLowerCase()).sort(compare) };
}

/** The ASCII letters and digits that a character sorts as: "ae" for æ, "1" for ١, and "" for я. */
function sortsAs(char: string): string {
  if (char < "\x80") return "";
  order ??= rootOrder();
  const { compare, ascii } = order;
  for (let found = ""; ; ) {
    const next = ascii.findLast((letter) => compare(found + letter, char) <= 0);
    // U+FFFF sorts after everything, so this asks whether the character begins with these letters.
    if (next === undefined || compare(char, `${found}${next}\uffff`) > 0) {
      return found.replace(NOT_ALPHANUMERIC, "");
    }
    found += next;
  }
}

/** For ICU's root collation at any strength: only the ASCII letters and digits that a key sorts as. */
export function collatedForm(key: string): string {
  return key.normalize("NFKD").toLowerCase().replace(NOT_ALPHANUMERIC, sortsAs);
}
