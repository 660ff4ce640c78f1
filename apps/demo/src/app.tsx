import { ActionIcon, Tabs, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Lock, Moon, Sun } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Explore } from "./explore/explore.js";
import { LazyView } from "./parts/lazy-view.js";
import { useAddress, VIEW_NAMES, type View } from "./settings/address.js";
import { ViewSettings } from "./settings/use-setting.js";

const VIEWS = {
  explore: { label: "Explore", title: "Bloom filters, bit by bit", content: <Explore /> },
  compare: {
    label: "Compare",
    title: "Compare filters on your keys",
    content: <LazyView name="Compare" />,
  },
  size: { label: "Size", title: "Choose and size a filter", content: <LazyView name="Size" /> },
};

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
  const { view, settings, open, store } = useAddress();
  useDocumentTitle(`${VIEWS[view].title} · maybeset`);
  // A view that was opened stays mounted, so that its keys and its running work outlive a switch.
  const [opened, setOpened] = useState([view]);
  if (!opened.includes(view)) setOpened([...opened, view]);

  return (
    <Tabs
      value={view}
      onChange={(name) => open(name as View)}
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
            {VIEW_NAMES.map((name) => (
              <Tabs.Tab key={name} value={name}>
                {VIEWS[name].label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <SchemeButton />
        </div>
      </header>
      <main className="column">
        {VIEW_NAMES.map((name) => (
          <Tabs.Panel key={name} value={name}>
            <ViewSettings
              value={{
                settings: settings[name] ?? {},
                store: (...change) => store(name, ...change),
              }}
            >
              {opened.includes(name) && VIEWS[name].content}
            </ViewSettings>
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
