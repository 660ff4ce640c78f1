import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that dist/ works from any folder of any static host.
  base: "./",
  // The page's content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
