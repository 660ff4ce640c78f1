// The loose form of a key: one text for all the spellings that a database may take as equal. Putting
// too many spellings together only lets more reads through. Filters hold its results, so it may not
// change: see docs/redis-format.md.

const BEYOND_ASCII = /[^\0-\x7f]/;
const IGNORED = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;
/** Letters that collations take for others, though Unicode does not take them apart. */
const LETTERS: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ł: "l",
  ς: "σ",
};
const LETTER = new RegExp(`[${Object.keys(LETTERS).join("")}]`, "g");

/** Counted repeats are written out, which makes the test several times as quick. */
const hexDigits = (count: number): string => "[0-9a-f]".repeat(count);
const ULID = `[0-7]${"[0-9a-hjkmnp-tv-z]".repeat(25)}`;
/** An integer, a UUID, a ULID, and lower-case ASCII that has a character which no number can have. */
const USUAL = new RegExp(
  `^(?:[1-9]\\d*|(?=[\\d-]*[a-f])${[8, 4, 4, 4, 12].map(hexDigits).join("-")}|` +
    `(?=[\\dA-FX]*[G-WYZ])${ULID.toUpperCase()}|` +
    `(?!urn:|${ULID}$)[\\da-fox_.+-]*[g-np-wyz@:/][!-@[-~]*)$`,
);
const WHOLE_ULID = new RegExp(`^${ULID}$`);
const NUMBER_START = /^[\d+._-]/;
const UUID = /^(?:urn:uuid:)?\{?((?:[\da-f]{4}-?){7}[\da-f]{4})\}?$/;
const RADIX = /^([+-]?)(0x[\da-f]{1,16}|0o[0-7]{1,22}|0b[01]{1,64})$/;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d\d?))?$/;

function foldText(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().trim();
  // By way of upper case, which takes ß to ss and ı to i.
  const lower = text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return lower
    .replace(IGNORED, "")
    .replace(LETTER, (letter) => LETTERS[letter])
    .trim();
}

/** Worked out on the digits, since ids can be past what a double holds. */
function plainNumber(text: string): string | undefined {
  const bare = text.replaceAll("_", "");
  const radix = RADIX.exec(bare);
  const match = DECIMAL.exec(radix ? radix[1] + BigInt(radix[2]) : bare);
  if (!match) return undefined;
  const [, sign, before, after = "", exponent = 0] = match;
  const padding = "0".repeat(Math.abs(Number(exponent)));
  const digits = padding + before + after + padding;
  const point = padding.length + before.length + Number(exponent);
  const whole = digits.slice(0, point).replace(/^0+/, "") || "0";
  const fraction = digits.slice(point).replace(/(?<!0)0+$/, "");
  const size = fraction ? `${whole}.${fraction}` : whole;
  return sign === "-" && size !== "0" ? `-${size}` : size;
}

/** A quick test that most ids pass. One that does is its own name, and its own loose form. */
export const isUsual = (text: string): boolean => USUAL.test(text);

/** Takes a key's name. */
export function fold(name: string): string {
  if (name[0] === "\0") return name;
  const text = foldText(name);
  const hex = text.length < 32 ? undefined : UUID.exec(text)?.[1].replaceAll("-", "");
  // Without its hyphens, a UUID of digits alone is also a number.
  if (hex && /[a-f]/.test(hex)) return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  const number = NUMBER_START.test(hex ?? text) && plainNumber(hex ?? text);
  // In the case that it is usually written in, so that it is its own loose form.
  return number || (WHOLE_ULID.test(text) ? text.toUpperCase() : text);
}
