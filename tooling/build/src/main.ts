// Builds the public package in the current folder. tsc checks the source and writes it to dist/ as
// ES modules, file for file, which lets a page's bundler drop whole files. Rolldown makes CommonJS
// of those.

import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { readManifest } from "./manifest.js";
import { bundleCommand } from "./package/command.js";
import { bundleLibrary } from "./package/library.js";

rmSync("dist", { recursive: true, force: true });
const { status } = spawnSync("tsc", { shell: true, stdio: "inherit" });
if (status !== 0) process.exit(1);

const manifest = readManifest(".");
await (manifest.bin ? bundleCommand(manifest) : bundleLibrary(manifest));
