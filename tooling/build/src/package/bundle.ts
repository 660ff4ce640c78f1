import { build, type CodeSplittingGroup, type InputOptions, type OutputOptions } from "rolldown";
import { licenses } from "./licenses.js";
import { workers } from "./workers.js";

interface Bundle {
  /** Entry files, by their names in the bundle. */
  readonly input: Record<string, string>;
  readonly dir: string;
  readonly extension: "js" | "cjs";
  /** The packages that are required at run time. Every other is copied in. */
  readonly external: string[];
  /** Modules to keep in one chunk. */
  readonly groups?: CodeSplittingGroup[];
  readonly comments: OutputOptions["comments"];
  readonly footer?: OutputOptions["postFooter"];
}

/** The warnings that mean a bundle would fail when it runs. */
const FATAL = ["UNRESOLVED_IMPORT", "IMPORT_IS_UNDEFINED", "EMPTY_IMPORT_META"];

const onLog: InputOptions["onLog"] = (level, log, report) =>
  report(FATAL.includes(`${log.code}`) ? "error" : level, log);

/** Bundles ES modules as CommonJS. Entries share their chunks, and so their modules' state. */
export async function bundle({
  input,
  dir,
  extension,
  external,
  groups,
  comments,
  footer,
}: Bundle): Promise<void> {
  await build({
    input,
    platform: "node",
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    plugins: [workers(extension), licenses()],
    onLog,
    output: {
      format: "cjs",
      dir,
      entryFileNames: `[name].${extension}`,
      chunkFileNames: `chunk-[name].${extension}`,
      codeSplitting: { groups },
      strict: true,
      comments,
      postFooter: footer,
      // Jest refuses `import()` unless Node is given a flag.
      dynamicImportInCjs: false,
      // V8 compiles the value of a `const` into hot code, but loads a `var` at every use.
      topLevelVar: false,
    },
  });
}
