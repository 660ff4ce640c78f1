import { ActionIcon, Tabs, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { Lock, Moon, Sun } from "lucide-react";
import { parseAsStringLiteral, useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { Explore } from "./explore/explore.js";
import { LazyView } from "./parts/lazy-view.js";

// The first screen does not wait for the chart library.
const VIEWS = {
  explore: { label: "Explore", content: <Explore /> },
  compare: { label: "Compare", content: <LazyView load={() => import("./compare/compare.js")} /> },
  size: { label: "Size", content: <LazyView load={() => import("./size/size.js")} /> },
};

type View = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as View[];
const viewSetting = parseAsStringLiteral(NAMES)
  .withDefault("explore")
  .withOptions({ history: "push" });

function SchemeButton(): ReactNode {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  return (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={`Switch to the ${other} theme`}
      onClick={() => setColorScheme(other)}
    >
      {other === "dark" ? <Moon size={17} /> : <Sun size={17} />}
    </ActionIcon>
  );
}

export function App(): ReactNode {
  const [view, setView] = useQueryState("view", viewSetting);
  // A view that was opened stays mounted, so that its keys and its running work outlive a switch.
  const [opened, setOpened] = useState([view]);
  if (!opened.includes(view)) setOpened([...opened, view]);

  return (
    <Tabs
      value={view}
      onChange={(name) => name !== view && setView(name as View)}
      keepMountedMode="display-none"
      variant="pills"
    >
      <header className="top">
        <div className="column top-row">
          <span className="brand">
            <img src="./icon.svg" alt="" width={28} height={28} />
            <span>maybeset</span>
          </span>
          <Tabs.List aria-label="Parts of the page">
            {NAMES.map((name) => (
              <Tabs.Tab key={name} value={name}>
                {VIEWS[name].label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <SchemeButton />
        </div>
      </header>
      <main className="column">
        {NAMES.map((name) => (
          <Tabs.Panel key={name} value={name}>
            {opened.includes(name) && VIEWS[name].content}
          </Tabs.Panel>
        ))}
      </main>
      <footer className="column">
        <Lock size={14} /> Your keys never leave this tab. Every filter here is the real maybeset
        library, running in your browser.
      </footer>
    </Tabs>
  );
}
