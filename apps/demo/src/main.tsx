import "@fontsource-variable/inter/wght.css";
import "@mantine/core/styles.layer.css";
import "./page.css";
import { MantineProvider } from "@mantine/core";
import { NuqsAdapter } from "nuqs/adapters/react";
import { createRoot } from "react-dom/client";
import { App } from "./app.js";
import { theme, themeVariables } from "./theme.js";

createRoot(document.getElementById("root") as HTMLElement).render(
  <NuqsAdapter>
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <App />
    </MantineProvider>
  </NuqsAdapter>,
);
