import "@fontsource-variable/inter/wght.css";
import "@mantine/core/styles.layer.css";
import "./page.css";
// The views that load later have no style sheet of their own, which could fail to arrive.
import "./compare/compare.css";
import "./explore/explore.css";
import "./parts/chart.css";
import "./size/size.css";
import { MantineProvider } from "@mantine/core";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { theme, themeVariables } from "./theme.js";

createRoot(document.getElementById("root") as HTMLElement).render(
  <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
    <App />
  </MantineProvider>,
);
