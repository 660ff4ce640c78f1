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

function Spaces({ children }: { children: string }): ReactNode {
  return children && <span className="spaces">{children}</span>;
}

/**
 * A key within a sentence. Spaces at its ends are drawn. One that is shortened gets a tag from its
 * hash, to tell it from its like. Right-to-left text in it cannot reorder the words around it.
 */
export function KeyText({ children: key }: { children: string }): ReactNode {
  const shown = shorten(key);
  const rest = shown.trimStart();
  const middle = rest.trimEnd();
  return (
    <bdi className="key">
      <Spaces>{shown.slice(0, shown.length - rest.length)}</Spaces>
      {middle}
      <Spaces>{rest.slice(middle.length)}</Spaces>
      {shown !== key && <small> #{(hash128(key)[0] >>> 8).toString(16).padStart(6, "0")}</small>}
    </bdi>
  );
}
