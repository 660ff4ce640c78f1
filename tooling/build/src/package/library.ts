import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, type Manifest, readManifest } from "../manifest.js";
import { bundle } from "./bundle.js";

const DIR = "dist/cjs";

/** Jest cannot require ES modules, so outside ones are copied into the CommonJS build. */
function canBeRequired(name: string): boolean {
  return (
    name.startsWith("@maybeset/") || readManifest(join("node_modules", name)).type !== "module"
  );
}

/**
 * For `require` on Node 20, the tracer of Vercel and Next.js deploys the CommonJS build, while Node
 * itself loads the ES modules. So each CommonJS entry names its ES module, in code that never runs.
 */
const tracerHint = (entry: string): string => `
// Never called. It has file tracers deploy the ES module too, which Node loads in place of this file.
function traceEsModule() { require.resolve("../${entry}.js"); }`;

/** Writes dist/cjs/: the library as CommonJS, with types that TypeScript takes for CommonJS too. */
export async function bundleLibrary(manifest: Manifest): Promise<void> {
  const { dependencies = {}, peerDependencies = {}, sideEffects } = manifest;
  const types = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".d.ts"),
  );
  const input = Object.fromEntries(
    entriesOf(manifest).map(([, file]) => [file.slice("./dist/".length, -".js".length), file]),
  );
  await bundle({
    input,
    dir: DIR,
    extension: "js",
    external: [
      ...Object.keys(dependencies).filter(canBeRequired),
      ...Object.keys(peerDependencies),
    ],
    comments: true,
    footer: ({ isEntry, name }) => (isEntry && name in input ? tracerHint(name) : ""),
  });
  for (const file of types) cpSync(join("dist", file), join(DIR, file));
  writeFileSync(join(DIR, "package.json"), JSON.stringify({ type: "commonjs", sideEffects }));
}
