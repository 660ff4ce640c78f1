// The folded form of an id: one text for all the spellings that a database may take as equal. Folding
// too many spellings together only lets more reads through. Filters in Redis are built from these
// forms, so they may not change: see docs/specs/redis-format.md.

import { isIPv6, SocketAddress } from "node:net";
import { foldLetters } from "./fold-letters.js";

/** Numbers that would need more digits or zeros than this are written with an exponent. */
const MAX_DIGITS = 40;

/** The repeats are written out, which makes the test several times as quick as `{8}` does. */
const hexDigits = (count: number): string => "[0-9a-f]".repeat(count);
const ULID = `[0-7]${"[0-9a-hjkmnp-tv-z]".repeat(25)}`;
/** An integer, a UUID, a ULID, or lower-case ASCII with a character that no number or address has. */
const USUAL = new RegExp(
  `^(?:[1-9]\\d{0,${MAX_DIGITS - 1}}|(?=[\\d-]*[a-f])${[8, 4, 4, 4, 12].map(hexDigits).join("-")}|` +
    `(?=[\\dA-FX]*[G-WYZ])${ULID.toUpperCase()}|` +
    `(?!urn:|[+-]?inf|${ULID}$)[\\da-fox_.+-]*[g-np-wyz@][!-@[-~]*)$`,
);
const WHOLE_ULID = new RegExp(`^${ULID}$`);
const UUID = /^(?:urn:uuid:)?\{?((?:[\da-f]{4}-?){7}[\da-f]{4})\}?$/;
const NUMBER_START = /^[\d+._i-]/;
const INFINITY = /^(?:\+|(-))?inf(?:inity)?$/;
const RADIX = /^([+-]?)(0x[\da-f]{1,256}|0o[0-7]{1,256}|0b[01]{1,256})$/;
const DECIMAL = /^(?:\+|(-))?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e *([+-]?\d+))?$/;
/** With a prefix length, PostgreSQL lets the last parts of an IPv4 address be left out. */
const ADDRESS =
  /^(?:(\d+(?:\.\d+){3}|\d+(?:\.\d+){0,2}(?=\.?\/))\.?|([\da-f]*:[\da-f:.]+))(?:\/(\d+))?$/;

/** Works on the digits, since an id can have more of them than a double holds. */
function foldNumber(text: string): string | undefined {
  if (!NUMBER_START.test(text)) return undefined;
  if (INFINITY.test(text)) return text.replace(INFINITY, "$1infinity");
  const bare = text.replaceAll("_", "");
  const radix = RADIX.exec(bare);
  const match = DECIMAL.exec(radix ? radix[1] + BigInt(radix[2]) : bare);
  if (!match) return undefined;
  const [, sign = "", whole, fraction = "", exponent = 0] = match;
  const significant = (whole + fraction).replace(/^0+/, "");
  const digits = significant.replace(/(?<!0)0+$/, "");
  if (digits === "") return "0";
  // How many digits come before the decimal point. It is negative if zeros follow the point.
  const point = significant.length - fraction.length + Number(exponent);
  if (Math.abs(point) > MAX_DIGITS) return `${sign}${digits}e${point - digits.length}`;
  if (point <= 0) return `${sign}0.${"0".repeat(-point)}${digits}`;
  if (point >= digits.length) return sign + digits.padEnd(point, "0");
  return `${sign}${digits.slice(0, point)}.${digits.slice(point)}`;
}

function foldUuid(text: string): string | undefined {
  const hex = text.length < 32 ? undefined : UUID.exec(text)?.[1].replaceAll("-", "");
  if (hex === undefined) return undefined;
  // Without its hyphens, a UUID of digits alone is also a number.
  if (!/[a-f]/.test(hex)) return foldNumber(hex);
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function foldAddress(text: string): string | undefined {
  const [, ipv4, ipv6, prefix] = ADDRESS.exec(text) ?? [];
  const suffix = (allBits: number): string =>
    +(prefix ?? allBits) === allBits ? "" : `/${+prefix}`;
  if (ipv4) return [...ipv4.split(".").map(Number), 0, 0, 0].slice(0, 4).join(".") + suffix(32);
  if (!ipv6 || !isIPv6(ipv6)) return undefined;
  return new SocketAddress({ address: ipv6, family: "ipv6" }).address + suffix(128);
}

/** A quick test that most ids pass. One that does is its own folded form. */
export const isUsual = (text: string): boolean => USUAL.test(text);

export function fold(id: string): string {
  const text = foldLetters(id).trim();
  const typed = foldUuid(text) ?? foldNumber(text) ?? foldAddress(text);
  // ULIDs are usually written in upper case, and this makes those their own folded form.
  return typed ?? (WHOLE_ULID.test(text) ? text.toUpperCase() : text);
}
