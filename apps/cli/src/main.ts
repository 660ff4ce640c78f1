#!/usr/bin/env node
import { loadModule } from "./modules.js";

void loadModule<typeof import("./program.js")>("./program.js").then(({ createProgram, run }) =>
  run(createProgram(), process.argv.slice(2)),
);
