import type { Manifest } from "../manifest.js";
import { bundle } from "./bundle.js";

/**
 * Writes dist/*.cjs, which hold all that the command imports but for its `dependencies`. Loading
 * code is most of a short job's time, and Node is quickest at a few CommonJS files.
 */
export function bundleCommand({ dependencies = {} }: Manifest): Promise<void> {
  return bundle({
    input: { main: "dist/main.js" },
    dir: "dist",
    extension: "cjs",
    external: Object.keys(dependencies),
    // Every job needs core, and its hot calls stay within one file.
    groups: [{ name: "core", test: /packages[\\/]core[\\/]dist/ }],
    comments: false,
  });
}
