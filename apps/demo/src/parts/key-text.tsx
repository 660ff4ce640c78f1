import { hash128 } from "@maybeset/core";
import type { ReactNode } from "react";

/** Of a long key, this many characters are shown at each end. */
const END = 24;
/** Enough code units for that many of the longest emoji. */
const END_UNITS = 16 * END;

const segmenter = new Intl.Segmenter();
const charactersOf = (text: string): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

function shorten(key: string): string {
  const head = charactersOf(key.slice(0, 2 * END_UNITS));
  if (key.length <= 2 * END_UNITS && head.length <= 2 * END + 8) return key;
  const tail = charactersOf(key.slice(-END_UNITS));
  return `${head.slice(0, END).join("")}…${tail.slice(-END).join("")}`;
}

/** Control and format characters, and every space but the usual one. */
const INVISIBLE = /(?! )[\p{Cc}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;
/** An emoji may be held together by invisible characters, which are no surprise there. */
const EMOJI = /^\p{RGI_Emoji}$/v;

/** A text that is the same for keys that differ only in ways that are hard to see. */
export function appearanceOf(key: string): string {
  return key.normalize("NFKC").replace(INVISIBLE, "").trim();
}

/** A character, followed by the code points in it that the eye would miss. */
function Character({ children: character }: { children: string }): ReactNode {
  if (EMOJI.test(character)) return character;
  const isComposed = character === character.normalize("NFC");
  const hidden = character.match(isComposed ? INVISIBLE : /[^ -~]/gu);
  if (!hidden) return character;
  const names = hidden.map(
    (one) => `U+${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  return (
    <>
      {character.replace(INVISIBLE, "")}
      <small className="code-point">{names.join(" ")}</small>
    </>
  );
}

function Spaces({ children }: { children: string }): ReactNode {
  return children && <span className="spaces">{children}</span>;
}

/**
 * A key within a sentence. Spaces at its ends are drawn, and invisible characters and decomposed
 * accents are named. A key that is shortened gets a tag from its hash, to tell it from its like.
 * Right-to-left text in it cannot reorder the words around it.
 */
export function KeyText({ children: key }: { children: string }): ReactNode {
  const shown = shorten(key);
  const rest = shown.replace(/^ +/, "");
  const middle = rest.replace(/ +$/, "");
  return (
    <bdi className="key">
      <Spaces>{shown.slice(0, shown.length - rest.length)}</Spaces>
      {charactersOf(middle).map((character, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a character may come twice
        <Character key={place}>{character}</Character>
      ))}
      <Spaces>{rest.slice(middle.length)}</Spaces>
      {shown !== key && <small> #{(hash128(key)[0] >>> 8).toString(16).padStart(6, "0")}</small>}
    </bdi>
  );
}
