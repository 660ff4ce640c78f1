import { basename, resolve } from "node:path";
import type { Plugin } from "rolldown";

const SCRIPT_URL = /new URL\(\s*"([^"]+\.js)",\s*import\.meta\.url,?\s*\)/g;

/** Makes an entry of each script that the code names by `new URL("./x.js", import.meta.url)`. */
export function workers(extension: string): Plugin {
  return {
    name: "workers",
    transform: {
      filter: { code: "import.meta.url", id: { exclude: /node_modules/ } },
      handler(code, importer) {
        return code.replace(SCRIPT_URL, (url, path: string) => {
          const fileName = `${basename(path, ".js")}.${extension}`;
          this.emitFile({ type: "chunk", id: resolve(importer, "..", path), fileName });
          return url.replace(path, `./${fileName}`);
        });
      },
    },
  };
}
