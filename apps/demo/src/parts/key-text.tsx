import type { ReactNode } from "react";

const MOST_SHOWN = 60;

/** A key within a sentence. Right-to-left text in it cannot reorder the words around it. */
export function KeyText({ children: key }: { children: string }): ReactNode {
  const shown = key.length > MOST_SHOWN ? `${key.slice(0, MOST_SHOWN)}…` : key;
  return <bdi className="key">{shown}</bdi>;
}
