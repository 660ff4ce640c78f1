import { useQueryState } from "nuqs";
import { useState } from "react";
import { type Parsed, parseChoice } from "./parse.js";

export type Setting<T> = Parsed<T> & {
  readonly text: string;
  /** Takes effect on the page, but may be half of something else, so it stays out of the URL. */
  type(text: string): void;
  set(text: string): void;
};

/**
 * A setting that lives in the URL. Only a finished and valid one is written there, so that neither
 * the `20` of `20B`, nor a key typed into the wrong field, ends up in a link or in the history.
 */
export function useSetting<T>(
  name: string,
  fallback: string,
  parse: (text: string) => Parsed<T>,
): Setting<T> {
  const [stored, store] = useQueryState(name, { defaultValue: fallback });
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  if (draft && draft.over !== stored) setDraft(undefined);
  const text = draft?.text ?? stored;
  const type = (typed: string): void => setDraft({ text: typed, over: stored });
  const set = (finished: string): void => {
    type(finished);
    if (finished !== stored && parse(finished).error === undefined) store(finished);
  };
  return { ...parse(text), text, type, set };
}

export function useYesNo(name: string): Setting<boolean> {
  return useSetting<boolean>(name, "no", (text) => {
    const choice = parseChoice(text, ["yes", "no"]);
    return choice.value === undefined ? choice : { value: choice.value === "yes" };
  });
}
