import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath } from "vite";

const PACKAGES = normalizePath(fileURLToPath(new URL("../../packages/", import.meta.url)));
const CHUNK_URL = "?chunk-url";

/** Makes `import url from "./module.ts?chunk-url"` give the URL from which to import that module. */
const chunkUrl = {
  name: "chunk-url",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(CHUNK_URL)) return undefined;
    const path = id.slice(0, -CHUNK_URL.length);
    if (this.environment.mode === "dev") return `export default ${JSON.stringify(`/@fs/${path}`)}`;
    const chunk = this.emitFile({ type: "chunk", id: path, preserveSignature: "allow-extension" });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
  },
};

/** In the head, the style sheet would keep the page blank until it has arrived. */
const stylesLast = {
  name: "styles-last",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace(/(<link rel="stylesheet"[^>]*>)(.*)(?=<\/body>)/s, "$2$1"),
  },
};

const EXPECTED_LOGS = [
  // Mantine marks hundreds of files "use client", which means nothing without a server.
  "MODULE_LEVEL_DIRECTIVE",
  // The catalogue's import() calls are meant to stay within the page's two chunks.
  "INEFFECTIVE_DYNAMIC_IMPORT",
];

export default defineConfig({
  plugins: [chunkUrl, stylesLast],
  // As on a static host, a path with no file gets a 404.
  appType: "mpa",
  // Relative, so that dist/ works from any folder of any static host.
  base: "./",
  build: {
    // The page's content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      // The first screen and the filters are one chunk, and all else is a second. So the page has
      // only one import() that can fail, which lazy-view.tsx can try again.
      output: {
        codeSplitting: {
          groups: [
            {
              name: "index",
              test: (id) => id.endsWith("index.html") || normalizePath(id).startsWith(PACKAGES),
            },
            { name: "later-views" },
          ],
        },
      },
      onLog(level, log, report) {
        if (!EXPECTED_LOGS.includes(log.code)) report(level, log);
      },
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
