import { type Context, createContext, use, useState } from "react";
import type { Settings } from "./address.js";
import { type Parsed, parseChoice } from "./parse.js";

export type Setting<T> = Parsed<T> & {
  readonly text: string;
  /** Takes effect on the page, but may be half of something else, so it stays out of the URL. */
  type(text: string): void;
  set(text: string): void;
};

interface SettingsContext {
  readonly settings: Settings;
  store(name: string, text: string | undefined): void;
}

/** The settings of the view that a component is in. */
export const ViewSettings: Context<SettingsContext> = createContext<SettingsContext>({
  settings: {},
  store() {},
});

/**
 * A setting that lives in the URL. Only a finished and valid one is written there, so that neither
 * the `20` of `20B`, nor a key typed into the wrong field, ends up in a link or in the history.
 */
export function useSetting<T>(
  name: string,
  fallback: string,
  parse: (text: string) => Parsed<T>,
): Setting<T> {
  const { settings, store } = use(ViewSettings);
  const stored = settings[name] ?? fallback;
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  if (draft && draft.over !== stored) setDraft(undefined);
  const text = draft?.text ?? stored;
  const type = (typed: string): void => setDraft({ text: typed, over: stored });
  const set = (finished: string): void => {
    type(finished);
    if (finished === stored || parse(finished).error !== undefined) return;
    store(name, finished === fallback ? undefined : finished);
  };
  return { ...parse(text), text, type, set };
}

export function useYesNo(name: string): Setting<boolean> {
  return useSetting<boolean>(name, "no", (text) => {
    const choice = parseChoice(text, ["yes", "no"]);
    return choice.value === undefined ? choice : { value: choice.value === "yes" };
  });
}
