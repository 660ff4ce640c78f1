import { useQueryState } from "nuqs";
import { useState } from "react";
import type { Parsed } from "./parse.js";

export type Setting<T> = Parsed<T> & {
  readonly text: string;
  set(text: string): void;
};

/**
 * A setting that lives in the URL. Only a valid one is written there, so that a key which is typed
 * or pasted into the wrong field does not end up in a link or in the browser's history.
 */
export function useSetting<T>(
  name: string,
  fallback: string,
  parse: (text: string) => Parsed<T>,
): Setting<T> {
  const [stored, store] = useQueryState(name, { defaultValue: fallback });
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const text = draft?.over === stored ? draft.text : stored;
  const set = (typed: string): void => {
    const valid = parse(typed).error === undefined;
    setDraft(valid ? undefined : { text: typed, over: stored });
    if (valid) store(typed);
  };
  return { ...parse(text), text, set };
}
