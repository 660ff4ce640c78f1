// Each view has settings of its own, and the URL shows those of the view that is open.

import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useState } from "react";

export const VIEW_NAMES = ["explore", "compare", "size"] as const;
export type View = (typeof VIEW_NAMES)[number];

/** The text of each setting that is not at its default. */
export type Settings = Readonly<Record<string, string>>;

interface State {
  readonly view: View;
  readonly settings: Partial<Record<View, Settings>>;
}

export interface Address extends State {
  open(view: View): void;
  /** Undefined puts the setting back to its default. */
  store(view: View, name: string, text: string | undefined): void;
}

function readUrl(): State {
  const { view: named, ...settings } = Object.fromEntries(new URLSearchParams(location.search));
  const view = VIEW_NAMES.find((name) => name === named) ?? "explore";
  return { view, settings: { [view]: settings } };
}

function urlOf({ view, settings }: State): URL {
  const url = new URL(location.href);
  url.search = view === "explore" ? "" : `${new URLSearchParams({ view, ...settings[view] })}`;
  return url;
}

export function useAddress(): Address {
  // The history entry keeps the settings of the other views, so that they outlive a reload.
  const [state, setState] = useState<State>(() => {
    const { view, settings } = readUrl();
    return { view, settings: { ...history.state, ...settings } };
  });
  useEffect(() => history.replaceState(state.settings, "", urlOf(state)), [state]);

  // Back and Forward change the view. Its settings stay as they were left.
  useWindowEvent("popstate", () => {
    const { view, settings } = readUrl();
    setState((now) => ({ view, settings: { ...settings, ...now.settings } }));
  });

  return {
    ...state,
    open(view) {
      if (view === state.view) return;
      history.pushState(state.settings, "", urlOf({ ...state, view }));
      setState((now) => ({ ...now, view }));
    },
    store(view, name, text) {
      setState((now) => {
        const { [name]: _, ...others } = now.settings[view] ?? {};
        const own = text === undefined ? others : { ...others, [name]: text };
        return { ...now, settings: { ...now.settings, [view]: own } };
      });
    },
  };
}
