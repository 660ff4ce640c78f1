// Each contest gets a process or a page of its own, so that none is slowed by what ran before.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ensurePrograms, programPath } from "@maybeset/servers/programs";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import type { Outcome } from "./contest.js";
import { NODE_CONTESTS } from "./node-contests.js";
import { PORTABLE_CONTESTS } from "./portable.js";
import { VARIANT_CONTESTS } from "./variant-contests.js";

export interface Runtime {
  readonly name: string;
  readonly contests: string[];
  hold(contest: string): Promise<Outcome>;
  close?(): Promise<void>;
}

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export function nodeRuntime(node: string): Runtime {
  const run = (...args: string[]): string => execFileSync(node, args, { encoding: "utf8" });
  return {
    name: `Node ${run("--version").trim()}`,
    contests: Object.keys({ ...PORTABLE_CONTESTS, ...VARIANT_CONTESTS, ...NODE_CONTESTS }),
    hold: async (contest) => JSON.parse(run(beside("child.js"), contest)),
  };
}

/** Cross-origin isolation gives a page shared memory and a fine clock. */
const HEADERS = {
  "content-type": "text/html",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

export async function chromiumRuntime(): Promise<Runtime> {
  ensurePrograms("chromium");
  const { outputFiles } = await build({
    // Apart, since esbuild wraps whatever the catalogue imports lazily, and V8 then runs it slower.
    entryPoints: [beside("portable.js"), beside("variant-contests.js")],
    outdir: "unwritten",
    bundle: true,
    format: "esm",
    footer: { js: "globalThis.holdNamed = holdNamed;" },
    write: false,
  });
  const browser = await chromium.launch({ executablePath: programPath("chromium") });
  return {
    name: `Chromium ${browser.version()}`,
    contests: Object.keys({ ...PORTABLE_CONTESTS, ...VARIANT_CONTESTS }),
    async hold(contest) {
      const page = await browser.newPage();
      // The page is answered from here, so nothing listens at this address.
      await page.route("**/*", (route) => route.fulfill({ headers: HEADERS, body: "" }));
      await page.goto("http://localhost/");
      await page.addScriptTag({
        type: "module",
        content: outputFiles[contest in VARIANT_CONTESTS ? 1 : 0].text,
      });
      await page.waitForFunction("globalThis.holdNamed !== undefined");
      const outcome = await page.evaluate<Outcome>(`holdNamed(${JSON.stringify(contest)})`);
      await page.close();
      return outcome;
    },
    close: () => browser.close(),
  };
}
