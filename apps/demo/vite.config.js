import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that dist/ works from any folder of any static host.
  base: "./",
  build: {
    // The page's content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // Vite asks for a part's styles and preloads only once, so a second try would go without.
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      onLog(level, log, report) {
        // Mantine marks hundreds of files "use client", which means nothing without a server.
        if (log.code !== "MODULE_LEVEL_DIRECTIVE") report(level, log);
      },
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
